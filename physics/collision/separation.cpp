#include "physics/collision/separation.h"

#include <limits>

namespace metablobs {
namespace {

double nodeMass(const Body& body)
{
    return body.mass() / static_cast<double>(body.nodeCount());
}

/// Gives two nodes opposite impulses, if needed, so that `b`'s leaves `a`'s along `normal` at `speed` or
/// more.
void partNodes(Body& a, std::size_t nodeA, Body& b, std::size_t nodeB, Vec2 normal, double speed)
{
    const double lacking = speed - dot(b.velocities()[nodeB] - a.velocities()[nodeA], normal);
    if (lacking <= 0.0)
        return;
    const double shareOfA = nodeMass(b) / (nodeMass(a) + nodeMass(b));
    a.velocities()[nodeA] -= normal * (lacking * shareOfA);
    b.velocities()[nodeB] += normal * (lacking * (1.0 - shareOfA));
}

/// The host's node nearest to `point`, of those on the half that faces along `axis`.
std::size_t nearestFacingNode(const Body& host, Vec2 point, Vec2 axis)
{
    std::size_t nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < host.nodeCount(); ++i) {
        const Vec2 offset = host.positions()[i] - point;
        if (dot(host.outwards()[i], axis) >= 0.0 && dot(offset, offset) < least) {
            least = dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

/// Pushes out the intruder's nodes that are inside the host. `axis` points from the host to the intruder.
void eject(Body& intruder, Body& host, Vec2 axis)
{
    for (std::size_t i = 0; i < intruder.nodeCount(); ++i) {
        if (!host.surrounds(intruder.positions()[i]))
            continue;
        const std::size_t door = nearestFacingNode(host, intruder.positions()[i], axis);
        partNodes(host, door, intruder, i, directionOr(host.outwards()[door] + axis, axis),
                  std::max(ejectionSpeed(intruder), ejectionSpeed(host)));
    }
}

/// However fast they meet, the cores of two blobs never do, so neither can pass through the other.
void guardCores(Body& a, Body& b, Vec2 axis, double seconds)
{
    constexpr double core = 0.65;
    const double gap = distance(a.centre(), b.centre()) - core * (a.innerRadius() + b.innerRadius());
    const double closing = dot(a.velocity() - b.velocity(), axis);
    const double excess = closing - std::max(gap, 0.0) / seconds;
    if (excess <= 0.0)
        return;
    const double shareOfA = b.mass() / (a.mass() + b.mass());
    a.push(axis * (-excess * shareOfA));
    b.push(axis * (excess * (1.0 - shareOfA)));
}

/// Box2D sees only nodes that already overlap. This slows those that would jump past each other.
void brakeNodes(Body& a, Body& b, double seconds)
{
    constexpr double closest = 0.7; // of the distance at which two nodes touch
    const Extent nearB = b.sweptExtent(seconds);
    for (std::size_t i = 0; i < a.nodeCount(); ++i) {
        if (!nearB.grown(a.radii()[i] + length(a.velocities()[i]) * seconds).contains(a.positions()[i]))
            continue;
        for (std::size_t j = 0; j < b.nodeCount(); ++j) {
            const Vec2 offset = b.positions()[j] - a.positions()[i];
            const Vec2 travel = (b.velocities()[j] - a.velocities()[i]) * seconds;
            const double approach = -dot(offset, travel);
            if (approach <= 0.0)
                continue;
            const Vec2 nearest = offset + travel * std::min(approach / dot(travel, travel), 1.0);
            const double least = closest * (a.radii()[i] + b.radii()[j]);
            if (dot(nearest, nearest) < squared(least) && meetFaceToFace(a, i, b, j))
                partNodes(a, i, b, j, normalized(offset), std::min(least - length(offset), 0.0) / seconds);
        }
    }
}

} // namespace

std::vector<BodyPair> findNeighbours(std::span<Body* const> bodies, double seconds)
{
    struct Entry {
        Extent reach;
        Body* body;
    };
    std::vector<Entry> entries;
    Vec2 scatter;
    for (Body* body : bodies) {
        if (!body->isSolid())
            continue;
        entries.push_back({body->sweptExtent(seconds), body});
        const Vec2 offset = body->centre() - entries[entries.size() / 2].body->centre();
        scatter += {std::abs(offset.x), std::abs(offset.y)};
    }

    // Sweeps along the axis on which the bodies are spread more.
    const Axis axis = scatter.x >= scatter.y ? &Vec2::x : &Vec2::y;
    std::ranges::stable_sort(entries, {}, [axis](const Entry& entry) { return entry.reach.low.*axis; });
    std::vector<BodyPair> pairs;
    for (auto first = entries.begin(); first != entries.end(); ++first) {
        for (auto second = first + 1;
             second != entries.end() && second->reach.low.*axis <= first->reach.high.*axis; ++second) {
            if (first->reach.overlaps(second->reach))
                pairs.push_back({first->body, second->body});
        }
    }
    return pairs;
}

void keepApart(Body& a, Body& b, double seconds)
{
    const Vec2 axis = directionOr(b.centre() - a.centre(), {1.0, 0.0});
    eject(b, a, axis);
    eject(a, b, -axis);
    guardCores(a, b, axis, seconds);

    const double travel = (distance(a.velocity(), b.velocity()) + a.agitation() + b.agitation()) * seconds;
    if (a.nodeCount() + b.nodeCount() > 2 && travel > 0.25 * (a.radii().front() + b.radii().front()))
        brakeNodes(a, b, seconds);
}

bool areTouching(const Body& a, const Body& b, double margin)
{
    for (std::size_t i = 0; i < a.nodeCount(); ++i) {
        for (std::size_t j = 0; j < b.nodeCount(); ++j) {
            const Vec2 offset = b.positions()[j] - a.positions()[i];
            if (dot(offset, offset) < squared(a.radii()[i] + b.radii()[j] + margin))
                return true;
        }
    }
    return false;
}

} // namespace metablobs
