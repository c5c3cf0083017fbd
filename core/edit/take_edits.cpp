#include "core/edit/take_edits.h"

#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/edit/key_edits.h"
#include "core/scene/keys/keyed_scene.h"

#include <algorithm>

namespace metablobs {
namespace {

/// The handle that gives the path its own speed at `place`, for a way that ends at `other`.
Vec2 handleToward(std::span<const Vec2> path, int place, int other)
{
    const int before = std::max(place - 1, 0);
    const int after = std::min(place + 1, static_cast<int>(path.size()) - 1);
    const Vec2 handle =
        toHundredths((path[after] - path[before]) * ((other - place) / (3.0 * (after - before))));
    return handle == Vec2{} ? Vec2{0.01, 0.0}
                            : handle; // none at all would mean a straight way, at an even pace
}

} // namespace

void smoothTake(Take& take, double fps)
{
    // Each pass adds half a frame squared to the variance of the blur.
    constexpr double blur = 0.04; // seconds
    const int passes = std::max(1, static_cast<int>(2.0 * (blur * fps) * (blur * fps)));
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<Vec2> rough = take.path;
        for (std::size_t i = 1; i + 1 < rough.size(); ++i)
            take.path[i] = (rough[i - 1] + rough[i] * 2.0 + rough[i + 1]) / 4.0;
    }
    std::ranges::transform(take.path, take.path.begin(), [](Vec2 point) { return toHundredths(point); });
}

std::vector<Key> fitKeys(std::span<const Vec2> path, int start, double tolerance)
{
    const auto keyOn = [&](int place) {
        return Key{start + place, toHundredths(path[place]), {EaseType::Linear}};
    };
    std::vector<Key> keys{keyOn(0)};
    std::vector<int> ends{static_cast<int>(path.size()) - 1}; // of the ways still to fit, the next one last
    while (path.size() > 1 && !ends.empty()) {
        const int from = keys.back().frame - start;
        const int to = ends.back();
        std::array way{keys.back(), keyOn(to)};
        way[0].out = handleToward(path, from, to);
        way[1].in = handleToward(path, to, from);
        double worst = tolerance;
        for (int place = from + 1; place < to; ++place) {
            if (const double miss = distance(std::get<Vec2>(valueAt(way, start + place)), path[place]);
                miss > worst) {
                ends.resize(ends.size() + (worst == tolerance ? 1 : 0));
                ends.back() = place;
                worst = miss;
            }
        }
        if (worst == tolerance) {
            keys.back() = way[0];
            keys.push_back(way[1]);
            ends.pop_back();
        }
    }
    return keys;
}

void turnTakeIntoKeys(Scene& scene, std::size_t index, Vec2 held)
{
    Take take = scene.takes[index];
    const Blob* blob = findBlob(scene, take.subject());
    if (!blob)
        throw Error(take.action == TakeAction::Throw
                        ? "this take holds a piece of a ring, which has no settings to key"
                        : "this take handles liquid, which has no position to key");
    if (blob->kind == BlobKind::Stencil)
        throw Error("this take tears at a stencil and does not move it, so it has no path to key");
    if (isRider(*blob)) // gripping a rider grips its ring
        blob = findBlob(scene, blob->motion.host);
    const Vec2 offset = held - take.path.front();
    for (Vec2& point : take.path)
        point += offset;
    std::vector<Key> keys =
        fitKeys(take.path, take.start, std::min(scene.canvas.width, scene.canvas.height) / 100.0);
    keys.back().letsGo = true;

    // Until the take, the blob goes its own way, as it did.
    const SettingAddress position{blob->id, "position"};
    const Track* track = findTrack(scene, position);
    const std::span<const Key> present =
        track ? keysInForce(scene, *track, take.start) : std::span<const Key>();
    const Key* last = keyBefore(present, take.start);
    if (present.empty())
        keepWayUntil(scene, blob->id, take.start);
    else if (last && last == &present.back())
        findKey(scene, {position, last->frame})->letsGo = true;
    KeyIds covered;
    for (int frame = take.start; frame <= keys.back().frame; ++frame)
        covered.insert({position, frame});
    removeKeys(scene, covered);
    for (Key& key : keys)
        putKey(scene, position, std::move(key));
    scene.takes.erase(scene.takes.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace metablobs
