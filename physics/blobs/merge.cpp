#include "physics/blobs/merge.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"

#include <numbers>
#include <utility>

namespace metablobs {
namespace {

bool mayMerge(const LiveBlob& a, const LiveBlob& b, const World& world)
{
    return a.ring() && b.ring() && a.isSettled() && b.isSettled() && !(a.pin && b.pin)
           && std::hypot(a.ring()->size(), b.ring()->size()) <= world.mergeRadius;
}

/// How far the ray from `origin` runs before it leaves the polygon for the last time.
double farthestExit(std::span<const Vec2> polygon, Vec2 origin, Vec2 direction)
{
    double farthest = 0.0;
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++) {
        const double sideBefore = cross(direction, polygon[before] - origin);
        const double side = cross(direction, polygon[i] - origin);
        if ((sideBefore > 0.0) != (side > 0.0))
            farthest = std::max(
                farthest,
                dot(lerp(polygon[before], polygon[i], sideBefore / (sideBefore - side)) - origin, direction));
    }
    return farthest;
}

/// Both rings as seen from their common centre, with a neck between them. However they lie, it cannot cross
/// itself, as splicing their outlines can.
std::vector<Vec2> joinedOutline(const Ring& a, const Ring& b)
{
    constexpr int rays = 96;
    const double areaA = std::numbers::pi * squared(a.size());
    const double areaB = std::numbers::pi * squared(b.size());
    const Vec2 centre = lerp(a.centre(), b.centre(), areaB / (areaA + areaB));
    const double neck = 0.6 * std::min(a.size(), b.size());
    const std::vector<Vec2> rimA = ringOutline(a.outline(), 2);
    const std::vector<Vec2> rimB = ringOutline(b.outline(), 2);

    std::vector<Vec2> rim;
    for (int i = 0; i < rays; ++i) {
        const Vec2 ray = rotated({1.0, 0.0}, 2.0 * std::numbers::pi * i / rays);
        rim.push_back(
            centre
            + ray * std::max({neck, farthestExit(rimA, centre, ray), farthestExit(rimB, centre, ray)}));
    }
    std::vector<Vec2> nodes = fitOutline(rim, std::max({a.nodeCount(), b.nodeCount(), fewestHeirNodes}));
    scaleToArea(nodes, areaA + areaB);
    return nodes;
}

/// The pinned ring, or else the larger, gives the new one its id.
void mergeRings(LiveBlobs& liveBlobs, Space& space, LiveBlob* kept, LiveBlob* absorbed)
{
    if (absorbed->pin || (!kept->pin && absorbed->ring()->size() > kept->ring()->size()))
        std::swap(kept, absorbed);
    const Ring& a = *kept->ring();
    const Ring& b = *absorbed->ring();
    const double share = squared(b.size()) / (squared(a.size()) + squared(b.size()));
    Lineage lineage = kept->lineage;
    lineage.absorb(absorbed->lineage, share);

    std::list<LiveBlob> heirs;
    LiveBlob& heir = heirs.emplace_back(liveBlobs.makeHeir(space.world(), kept->pose.id, std::move(lineage),
                                                           joinedOutline(a, b), a.mass() + b.mass()));
    heir.warmth = {std::lerp(kept->warmth.level, absorbed->warmth.level, share), kept->warmth.rising};
    const double fadeTime = 0.7 * heir.ring()->roundingTime();
    liveBlobs.replace(std::array{kept, absorbed}, std::move(heirs), fadeTime);
}

} // namespace

void Merger::advance(LiveBlobs& liveBlobs, Space& space, const World& world,
                     std::span<const BodyPair> neighbours, double seconds)
{
    constexpr double margin = 0.5;
    const auto earlier = std::exchange(m_contactTimes, {});
    if (!world.merge)
        return;
    for (const BodyPair& pair : neighbours) {
        if (!mayMerge(*liveBlobs.find(pair.a->id()), *liveBlobs.find(pair.b->id()), world)
            || !areTouching(*pair.a, *pair.b, margin))
            continue;
        const std::pair ids{std::min(pair.a->id(), pair.b->id()), std::max(pair.a->id(), pair.b->id())};
        const auto known = earlier.find(ids);
        m_contactTimes[ids] = known == earlier.end() ? 0.0 : known->second + seconds;
    }

    for (const auto& [ids, time] : m_contactTimes) {
        LiveBlob* a = liveBlobs.find(ids.first);
        LiveBlob* b = liveBlobs.find(ids.second);
        if (time >= world.mergeTime && a && b && mayMerge(*a, *b, world))
            mergeRings(liveBlobs, space, a, b);
    }
}

} // namespace metablobs
