#include "core/edit/resize.h"

#include "core/base/limits.h"
#include "core/base/rounding.h"
#include "core/edit/key_edits.h"
#include "core/geometry/figure/figure.h"
#include "core/param/param.h"
#include "core/scene/keys/keyed_setting.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace metablobs {
namespace {

/// Scales whatever is declared in pixels, so that a new setting needs no word here.
class LengthScaler final : public PartialVisitor {
public:
    /// Sizes take the geometric mean, so that changing the width and then the height is the same as both.
    explicit LengthScaler(Vec2 factors) : m_factors(factors), m_size(std::sqrt(factors.x * factors.y)) {}

    double size() const { return m_size; }

    void real(double& value, const Param& param) override { scale(value, m_size, param); }

    void integer(int& value, const Param& param) override
    {
        double scaled = value;
        real(scaled, param);
        value = value > 0 ? std::max(1, static_cast<int>(std::round(scaled))) : value;
    }

    void vector(Vec2& value, const Param& param) override
    {
        const Vec2 factors = param.role == Role::Range ? Vec2{m_size, m_size} : m_factors;
        scale(value.x, factors.x, param);
        scale(value.y, factors.y, param);
    }

    void path(std::vector<Vec2>& points, const Param& param) override
    {
        for (Vec2& point : points)
            vector(point, param);
    }

    /// Letters keep their proportions.
    void polygons(SharedPolygons& value, const Param& param) override
    {
        const Bounds bounds = boundsOf(*value);
        const double furthest = std::max({-bounds.low.x, -bounds.low.y, bounds.high.x, bounds.high.y, 1.0});
        value =
            SharedPolygons(placedAndTidied(*value, {.axis = {std::min(m_size, param.max / furthest), 0.0}}));
    }

private:
    static void scale(double& value, double factor, const Param& param)
    {
        if (param.unit.starts_with("px²"))
            factor *= factor;
        if (param.unit.starts_with("px"))
            value = std::clamp(toThousandths(value * factor), param.min, param.max);
    }

    Vec2 m_factors;
    double m_size;
};

class RangeKeeper final : public PartialVisitor {
    void real(double& value, const Param& param) override { value = std::clamp(value, param.min, param.max); }
};

/// Riders keep their places on their rings, and grow with them.
void carryRiders(const Scene& before, Scene& scene)
{
    std::unordered_map<BlobId, std::size_t> places;
    for (std::size_t i = 0; i < scene.blobs.size(); ++i)
        places[scene.blobs[i].id] = i;
    for (const Track& track : scene.tracks) {
        if (track.setting.path == "radius") // the ring carries them as it runs
            places.erase(track.setting.blob);
    }
    for (std::size_t i = 0; i < scene.blobs.size(); ++i) {
        Blob& rider = scene.blobs[i];
        const auto host = places.find(rider.motion.host);
        if (rider.kind != BlobKind::Point || rider.motion.type != MotionType::Ride || host == places.end())
            continue;
        const Blob& was = before.blobs[host->second];
        const Blob& ring = scene.blobs[host->second];
        if (const double factor = ring.radius / was.radius; factor != 1.0) {
            const Vec2 place = ring.position + (before.blobs[i].position - was.position) * factor;
            rider.position = {toThousandths(place.x), toThousandths(place.y)};
            if (rider.radius == before.blobs[i].radius)
                scaleBlob(rider, factor);
        }
    }
    for (std::size_t i = 0; i < std::min(scene.emitters.size(), before.emitters.size()); ++i) {
        const auto host = places.find(scene.emitters[i].host);
        if (host == places.end())
            continue;
        const Blob& was = before.blobs[host->second];
        const Blob& ring = scene.blobs[host->second];
        if (ring.radius != was.radius) {
            const Vec2 place =
                ring.position + (before.emitters[i].position - was.position) * (ring.radius / was.radius);
            scene.emitters[i].position = {toThousandths(place.x), toThousandths(place.y)};
        }
    }
}

void scaleToCanvas(Scene& scene, const Canvas& was)
{
    const Canvas canvas = scene.canvas;
    const ExportSettings exports = scene.exports;
    LengthScaler scaler({1.0 * canvas.width / was.width, 1.0 * canvas.height / was.height});
    describe(scaler, scene);
    scene.canvas = canvas;
    scene.exports = exports;

    // Larger rings are slower by design, which would change the timing.
    const double size = scaler.size();
    for (Blob& blob : scene.blobs) {
        if (blob.kind == BlobKind::Ring) {
            blob.material.stiffness = toThousandths(blob.material.stiffness * std::sqrt(size));
            blob.material.pressure = toThousandths(blob.material.pressure * size);
        }
    }
    for (Liquid& liquid :
         scene.liquids) // it is a depth under a fixed gravity, and the scene's has been scaled
        liquid.fluid.cohesion = toThousandths(liquid.fluid.cohesion * std::sqrt(size));
    scene.world.heat.time = toThousandths(scene.world.heat.time / size);
}

/// A key is scaled as its setting would be, in a scene of that one blob.
void scaleKeys(const Scene& before, Scene& scene)
{
    Scene bare = scene;
    bare.blobs = {};
    bare.takes = {};
    bare.tracks = {};
    for (Track& track : scene.tracks) {
        const Blob* blob = findBlob(before, track.setting.blob);
        Scene trial = bare;
        if (blob)
            trial.blobs = {*blob};
        const KeyedSetting setting = findKeyedSetting(trial, track.setting);
        for (Key& key : track.keys) {
            setting.set(key.value);
            scaleToCanvas(trial, before.canvas);
            key.value = setting.get();
        }
    }
}

/// The hand is at the same place at the same second, and lets go at the same speed.
Take retimed(const Take& take, double ratio)
{
    Take result = take;
    result.start = static_cast<int>(std::min(std::round(take.start * ratio), 1.0 * limits::frame));
    const auto last = static_cast<double>(take.path.size()) - 1.0;
    if (last < 1.0)
        return result;
    result.path.clear();
    for (int frame = 0; frame <= std::max(1.0, std::round(last * ratio)); ++frame) {
        const auto from = static_cast<std::size_t>(std::min(frame / ratio, last - 1.0));
        const Vec2 place =
            lerp(take.path[from], take.path[from + 1], frame / ratio - static_cast<double>(from));
        result.path.push_back({toThousandths(place.x), toThousandths(place.y)});
    }
    return result;
}

void retime(Scene& scene, double ratio)
{
    const auto moved = [ratio](int frame) {
        return static_cast<int>(std::min(std::round(frame * ratio), 1.0 * limits::frame));
    };
    const auto stretch = [&](FrameRange& frames) {
        frames = {moved(frames.first), std::max(moved(frames.first), moved(frames.last + 1) - 1)};
    };
    for (Take& take : scene.takes)
        take = retimed(take, ratio);
    for (Track& track : scene.tracks) {
        for (Key& key : track.keys) {
            FrameRange clip = runAround(scene.timeline, key.frame); // rounding must not move it into the next
            stretch(clip);
            key.frame = std::min(moved(key.frame), clip.last);
        }
        const auto together = [](const Key& a, const Key& b) { return a.frame == b.frame; };
        track.keys.erase(std::unique(track.keys.begin(), track.keys.end(), together), track.keys.end());
    }
    for (Blob& blob : scene.blobs) {
        if (blob.kind == BlobKind::Stencil)
            blob.stencil.melt.frame = moved(blob.stencil.melt.frame);
        FrameRange alive{blob.life.first, blob.life.last};
        stretch(alive);
        blob.life = {alive.first, blob.life.last == Life::endless ? Life::endless : alive.last,
                     moved(blob.life.grow), moved(blob.life.shrink), blob.life.melt};
    }
    for (Cut& cut : scene.cuts)
        cut.frame = moved(cut.frame);
    for (Emitter& emitter : scene.emitters) {
        FrameRange frames{emitter.first, emitter.last};
        stretch(frames);
        emitter.first = frames.first;
        emitter.last = emitter.last == Emitter::endless ? emitter.last : frames.last;
    }
    for (Liquid& liquid : scene.liquids) {
        for (Patch& patch : liquid.patches)
            patch.frame = moved(patch.frame);
    }
    stretch(scene.timeline.frames);
    for (NamedRange& range : scene.timeline.ranges)
        stretch(range.frames);
    stretch(scene.exports.frames);
    scene.exports.frame = moved(scene.exports.frame);
    if (scene.exports.every > 1)
        scene.exports.every = std::max(1, moved(scene.exports.every));
    for (Band& band : scene.look.bands) {
        for (Fill* fill : {&band.fill, &band.stipple})
            fill->speed /= fill->type == FillType::Plasma || fill->type == FillType::Swirl ? ratio : 1.0;
    }
}

} // namespace

void scaleBlob(Blob& blob, double factor)
{
    const double radius =
        std::clamp(toThousandths(blob.radius * factor),
                   blob.kind == BlobKind::Ring ? smallestRingRadius : smallestPointRadius, largestRadius);
    LengthScaler scaler({radius / blob.radius, radius / blob.radius});
    describe(scaler, blob.emission, blob.kind);
    blob.radius = radius;
}

void keepLookAndTiming(const Scene& before, Scene& scene)
{
    const auto idOf = [](const Blob& blob) { return blob.id; };
    const bool sameBlobs = std::ranges::equal(before.blobs, scene.blobs, {}, idOf, idOf);
    const bool resized =
        scene.canvas.width != before.canvas.width || scene.canvas.height != before.canvas.height;
    for (std::size_t i = 0; sameBlobs && i < scene.blobs.size(); ++i) {
        Blob& blob = scene.blobs[i];
        const Blob& was = before.blobs[i];
        if (blob.radius != was.radius && blob.kind == was.kind && blob.emission == was.emission
            && !findTrack(scene, {blob.id, "radius"})) {
            const double radius = std::exchange(blob.radius, was.radius);
            scaleBlob(blob, radius / was.radius);
            blob.radius = radius;
        }
    }
    if (resized) {
        scaleKeys(before, scene);
        scaleToCanvas(scene, before.canvas);
    }
    if (sameBlobs)
        carryRiders(before, scene);
    if (scene.fps != before.fps)
        retime(scene, scene.fps / before.fps);
    if (resized || scene.fps != before.fps) {
        RangeKeeper keeper;
        describe(keeper, scene);
    }
}

} // namespace metablobs
