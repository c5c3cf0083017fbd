#include "physics/blobs/split.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"

#include <numbers>

namespace metablobs {
namespace {

/// Where a line meets a polygon's side.
struct Incision {
    std::size_t side = 0; ///< named by the corner that ends it
    double along = 0.0;   ///< pixels from the stroke's start
    Vec2 point;
};

using Chord = std::array<Incision, 2>;

/// Of the stretches of the stroke's line inside `rim` that the stroke mostly covers, the longest.
std::optional<Chord> findChord(std::span<const Vec2> rim, Vec2 from, Vec2 to)
{
    constexpr double leastCovered = 0.6;
    const Vec2 direction = normalized(to - from);
    std::vector<Incision> incisions;
    for (std::size_t i = 0, before = rim.size() - 1; i < rim.size(); before = i++) {
        const double sideBefore = cross(direction, rim[before] - from);
        const double side = cross(direction, rim[i] - from);
        if ((sideBefore > 0.0) != (side > 0.0)) {
            const Vec2 point = lerp(rim[before], rim[i], sideBefore / (sideBefore - side));
            incisions.push_back({i, dot(point - from, direction), point});
        }
    }
    std::ranges::stable_sort(incisions, {}, &Incision::along);

    std::optional<Chord> best;
    double longest = 0.0;
    for (std::size_t i = 1; i < incisions.size(); i += 2) {
        const double size = incisions[i].along - incisions[i - 1].along;
        const double covered =
            std::min(incisions[i].along, distance(from, to)) - std::max(incisions[i - 1].along, 0.0);
        if (size > longest && covered >= leastCovered * size) {
            longest = size;
            best = {incisions[i - 1], incisions[i]};
        }
    }
    return best;
}

std::vector<Vec2> pieceBetween(std::span<const Vec2> rim, const Incision& first, const Incision& last)
{
    std::vector<Vec2> piece{first.point};
    for (std::size_t i = first.side; i != last.side; i = (i + 1) % rim.size())
        piece.push_back(rim[i]);
    piece.push_back(last.point);
    return piece;
}

/// The larger piece keeps the ring's id. The two are pushed gently apart, or the cut would hardly show.
void splitRing(LiveBlobs& liveBlobs, Space& space, LiveBlob& live, Vec2 from, Vec2 to, double fadeTime)
{
    constexpr double smallestShare = 0.03;
    constexpr double warmthGap = 0.25;
    constexpr double partingSpeed = 2.0; // radii in the time that the pieces take to become round

    const Ring& ring = *live.ring();
    const std::vector<Vec2> rim = ringOutline(ring.outline(), 3);
    const std::optional<Chord> chord = findChord(rim, from, to);
    if (!chord)
        return;
    std::array pieces{pieceBetween(rim, chord->front(), chord->back()),
                      pieceBetween(rim, chord->back(), chord->front())};
    if (signedArea(pieces[0]) < signedArea(pieces[1]))
        std::swap(pieces[0], pieces[1]);
    const double lesser = signedArea(pieces[1]) / signedArea(rim);
    if (signedArea(pieces[1]) <= 0.0 || lesser < smallestShare || lesser > 1.0 - smallestShare
        || ring.size() * std::sqrt(lesser) < smallestRingRadius)
        return;
    const std::optional<BlobId> newId = liveBlobs.takePieceId();
    if (!newId)
        return;

    const std::array shares{1.0 - lesser, lesser};
    const std::array ids{live.pose.id, *newId};
    std::list<LiveBlob> heirs;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        std::vector<Vec2> nodes = fitOutline(pieces[i], std::max(ring.nodeCount(), fewestHeirNodes));
        smoothPolygon(nodes); // a thin slice would end in needles
        scaleToArea(nodes, std::numbers::pi * squared(ring.size()) * shares[i]);
        heirs.push_back(
            liveBlobs.makeHeir(space.world(), ids[i], live.lineage, nodes, ring.mass() * shares[i]));
    }
    // The upper piece is the warmer, or under heat the two would travel together and merge again.
    const bool firstIsUpper = heirs.front().pose.position.y < heirs.back().pose.position.y;
    heirs.front().warmth = live.warmth.warmedBy(firstIsUpper ? warmthGap : -warmthGap);
    heirs.back().warmth = live.warmth.warmedBy(firstIsUpper ? -warmthGap : warmthGap);

    Body& larger = *heirs.front().body();
    Body& smaller = *heirs.back().body();
    const Vec2 parting = normalized(smaller.centre() - larger.centre())
                         * (partingSpeed * smaller.size() / ring.roundingTime());
    liveBlobs.replace(std::array{&live}, std::move(heirs), fadeTime);
    larger.push(parting * -shares[1]);
    smaller.push(parting * shares[0]);
}

/// A list that splitting, which changes the cast, leaves alone.
template <typename Predicate>
std::vector<LiveBlob*> ringsWhere(LiveBlobs& liveBlobs, const Predicate& isWanted)
{
    std::vector<LiveBlob*> rings;
    for (LiveBlob& live : liveBlobs.all()) {
        if (live.ring() && isWanted(live))
            rings.push_back(&live);
    }
    return rings;
}

} // namespace

void cutRings(LiveBlobs& liveBlobs, Space& space, const Cut& cut)
{
    constexpr double fadeTime = 0.1;
    Extent stroke{cut.from, cut.from};
    stroke.include(cut.to);
    for (LiveBlob* live :
         ringsWhere(liveBlobs, [&](const LiveBlob& ring) { return ring.body()->extent().overlaps(stroke); }))
        splitRing(liveBlobs, space, *live, cut.from, cut.to, fadeTime);
}

void splitStrainedRings(LiveBlobs& liveBlobs, Space& space, const World& world)
{
    if (!world.split)
        return;
    // Small rings are spared, or a pile would grind itself to dust.
    const double smallestStretched = world.splitRadius / 4.0;
    const auto isStrained = [&](const LiveBlob& live) {
        const Ring& ring = *live.ring();
        return live.isSettled() && ring.isSolid()
               && (ring.size() > world.splitRadius
                   || (ring.size() > smallestStretched && ring.stretch() > world.splitStretch));
    };
    for (LiveBlob* live : ringsWhere(liveBlobs, isStrained)) {
        const Ring& ring = *live->ring();
        const Vec2 across =
            perpendicular(longAxisOf(ring.positions()).direction) * length(ring.extent().size());
        splitRing(liveBlobs, space, *live, ring.centre() - across, ring.centre() + across,
                  0.7 * ring.roundingTime());
    }
}

} // namespace metablobs
