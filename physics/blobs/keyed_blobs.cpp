#include "physics/blobs/keyed_blobs.h"

#include "core/base/function_ref.h"
#include "core/base/limits.h"
#include "physics/blobs/lifetimes.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

bool isHeldByHand(const LiveBlob& live)
{
    return std::ranges::any_of(live.grips, [](const Grip& grip) { return grip.hand() > firstPathHand; });
}

/// The radius that a remade ring's parts have together.
double radiusOfParts(const Lineage& lineage, const BlobIndex& blobs)
{
    double area = 0.0;
    for (const Lineage::Part& part : lineage.parts())
        area += part.share * squared(blobs.at(part.blob)->radius);
    return std::sqrt(area);
}

void stretchRing(LiveBlob& live, const Blob& blob)
{
    Ring& ring = *live.ring();
    const std::vector<Vec2> before(ring.goals().begin(), ring.goals().end());
    std::vector<Vec2> outline = restNodes(blob.shape, blob.nodes);
    for (Vec2& node : outline)
        node = node * live.pose.radius;
    ring.reshape(outline);

    // The nodes take the new shape at once, and keep their dents.
    std::vector<Vec2> nodes(ring.positions().begin(), ring.positions().end());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        nodes[i] += ring.goals()[i] - before[i];
    ring.moveNodes(nodes);
}

/// A ring that rests on something stays on it, and does not shrink into the air above.
void keepFooting(Ring& ring, Vec2 gravity, FunctionRef<void()> change)
{
    const Vec2 footing = ring.footing(gravity);
    change();
    const Vec2 lift = footing - ring.footing(gravity);
    std::vector<Vec2> nodes(ring.positions().begin(), ring.positions().end());
    for (Vec2& node : nodes)
        node += lift;
    ring.moveNodes(nodes);
}

void resizeRing(LiveBlob& live, const Blob& blob, const BlobIndex& blobs, Vec2 gravity)
{
    double wanted = blob.radius * live.growth;
    if (live.remade) {
        const double parts = radiusOfParts(live.lineage, blobs) * live.growth;
        const double before = std::exchange(live.partsRadius, parts);
        wanted = live.pose.radius * live.undersize * (before > 0.0 ? parts / before : 1.0);
    }
    const double radius = std::clamp(wanted, smallestRingRadius, largestRadius);
    live.undersize = std::min(wanted / radius, 1.0);
    if (const double ratio = radius / std::exchange(live.pose.radius, radius); ratio != 1.0) {
        keepFooting(*live.ring(), gravity, [&] { live.ring()->resize(ratio); });
        for (Vec2& node : live.rounding.from)
            node = node * ratio;
        for (Vec2& node : live.rounding.to)
            node = node * ratio;
    }
    if (!live.remade && std::exchange(live.stretch, blob.shape.stretch) != blob.shape.stretch)
        keepFooting(*live.ring(), gravity, [&] { stretchRing(live, blob); });
}

void resizePoint(LiveBlob& live, const Blob& blob)
{
    constexpr double noticeable = 1e-9;
    live.pose.radius = std::max(blob.radius * live.growth, smallestPointRadius);
    if (!live.body())
        return;
    const double ratio = live.pose.radius * blob.motion.ball.size / live.body()->size();
    if (std::abs(ratio - 1.0) > noticeable)
        live.body()->resize(ratio);
}

} // namespace

KeyedBlobs::KeyedBlobs(const Scene& scene) : m_scene(&scene), m_birthsAndDeaths(birthsAndDeaths(scene))
{
    for (const Track& track : scene.tracks) {
        if (track.setting.blob != SettingAddress::wholeScene)
            m_changing.insert(track.setting.blob);
        if (movesBlob(track))
            m_paths[track.setting.blob].push_back(&track);
    }
    for (const Blob& blob : scene.blobs) {
        if (blob.life != Life{})
            m_changing.insert(blob.id);
    }
    for (const Blob& blob : scene.blobs) {
        if (isRider(blob) && m_changing.contains(blob.motion.host))
            m_changing.insert(blob.id);
    }
}

bool KeyedBlobs::isAnyBornOrDead(int frame) const
{
    return std::ranges::binary_search(m_birthsAndDeaths, frame);
}

void KeyedBlobs::applySettings(LiveBlobs& liveBlobs, Moment now) const
{
    if (m_changing.empty())
        return;
    const BlobIndex& blobs = liveBlobs.sceneBlobs();
    const auto changes = [this](const Lineage::Part& part) { return m_changing.contains(part.blob); };
    for (LiveBlob& live : liveBlobs.all()) {
        const double growth = std::ranges::any_of(live.lineage.parts(), changes)
                                  ? growthAt(live.lineage, blobs, now.scripted())
                                  : 0.0;
        if (growth == 0.0)
            continue;
        const Blob& blob = *blobs.at(live.lineage.origin());
        live.growth = growth;
        live.pose.emission = liveBlobs.emissionOf(live);
        live.pinAs(blobs);
        if (live.ring()) {
            live.ring()->setMaterial(live.lineage.material(blobs));
            resizeRing(live, blob, blobs, m_scene->world.gravity);
        } else if (blob.kind == BlobKind::Point) {
            resizePoint(live, blob);
        }
        if (live.path())
            live.path()->retune(blob, now);
    }
}

void KeyedBlobs::lead(LiveBlobs& liveBlobs, Moment now) const
{
    for (LiveBlob& live : liveBlobs.all()) {
        for (auto grip = live.grips.begin(); grip != live.grips.end();) {
            const BlobId led = firstPathHand - grip->hand();
            if (led < 0) {
                ++grip;
            } else if (isLedInto(led, now) && !isHeldByHand(live)) {
                (grip++)->moveTo(liveBlobs.sceneBlobs().at(led)->position, now.fps);
            } else {
                if (!isHeldByHand(live))
                    live.letGo(*grip, now.fps);
                grip = live.grips.erase(grip);
            }
        }
        if (live.body() && !live.ring() && live.grips.empty() && isLedInto(live.pose.id, now)) {
            const Vec2 way = liveBlobs.sceneBlobs().at(live.pose.id)->position - live.body()->place();
            live.body()->push(cappedAt(way * now.fps, limits::speed) - live.body()->velocity());
        }
    }
}

void KeyedBlobs::place(LiveBlobs& liveBlobs, Moment now) const
{
    for (const auto& [id, tracks] : m_paths) {
        LiveBlob* live = liveBlobs.find(id);
        if (!live || !live->grips.empty())
            continue;
        const Vec2 position = liveBlobs.sceneBlobs().at(id)->position;
        const bool led = isLedAt(id, now);
        if (live->anchor())
            liveBlobs.seat(*live);
        else if (led && live->ring())
            live->addGrip(Grip(firstPathHand - id, position, Grip::Hold::ByPlace));
        else if (led && live->body())
            live->body()->moveNodes({&position, 1});
        else if (led && live->path())
            live->path()->follow(position, live->pose.position, now);
    }
}

bool KeyedBlobs::isLedAt(BlobId blob, Moment now) const
{
    const auto paths = m_paths.find(blob);
    return paths != m_paths.end() && std::ranges::any_of(paths->second, [&](const Track* track) {
               const std::span<const Key> keys = keysInForce(*m_scene, *track, now.scripted());
               const Key* key = keyBefore(keys, now.frame);
               return key && (key->frame == now.frame || (key != &keys.back() && !key->letsGo));
           });
}

bool KeyedBlobs::isLedInto(BlobId blob, Moment now) const
{
    Moment before = now;
    --before.frame;
    return isLedAt(blob, before) && isLedAt(blob, now);
}

} // namespace metablobs
