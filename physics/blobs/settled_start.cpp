#include "physics/blobs/settled_start.h"

#include "core/base/cancellation.h"

namespace metablobs {
namespace {

/// Whether the ring would meet a wall or an obstacle within a pixel's fall.
bool isStanding(const Ring& ring, const Arena& arena, Vec2 down)
{
    for (std::size_t i = 0; i < ring.nodeCount(); ++i) {
        const Vec2 node = ring.positions()[i] + down;
        const auto meets = [&](const Barrier& barrier) {
            const Clearance gap = barrier.clearance(node);
            return gap.distance < ring.radii()[i] && dot(gap.normal, down) < -0.5;
        };
        if (!arena.room().contains(node + down * ring.radii()[i])
            || std::ranges::any_of(arena.barriers(), meets))
            return true;
    }
    return false;
}

} // namespace

void settleStandingRings(LiveBlobs& liveBlobs, Space& space, const Scene& scene, double seconds,
                         const std::stop_token& stop)
{
    constexpr double duration = 1.0; // seconds, for a ring of radius 20
    constexpr double damping = 20.0; // a second: about what ends a default ring's wobble soonest

    const Vec2 down = directionOr(scene.world.gravity, {});
    std::vector<Body*> rings;
    double slowest = 1.0;
    for (const LiveBlob& live : liveBlobs.all()) {
        Ring* ring = live.ring();
        if (ring && !live.pin && ring->velocity() == Vec2{} && isStanding(*ring, space.arena(), down)) {
            rings.push_back(ring);
            slowest = std::min(slowest, tempoOf(ring->size()));
        }
    }
    space.admit(rings);
    for (int step = 0; step * seconds < duration / slowest; ++step) {
        throwIfStopped(stop);
        for (Body* ring : rings) {
            liveBlobs.find(ring->id())->applyForces(scene, space.arena(), 0.0, seconds);
            ring->push(down * dot(ring->velocity(), down) - ring->velocity()); // it must not roll away
            for (Vec2& velocity : ring->velocities())
                velocity = velocity / (1.0 + damping * tempoOf(ring->size()) * seconds);
        }
        space.advance(rings, findNeighbours(rings, seconds), seconds);
    }
    for (Body* ring : rings)
        std::ranges::fill(ring->velocities(), Vec2{});
}

} // namespace metablobs
