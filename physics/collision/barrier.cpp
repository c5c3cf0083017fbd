#include "physics/collision/barrier.h"

#include <numbers>

namespace metablobs {
namespace {

/// Each corner is two sides of an octagon, whose Béziers are within 0.4 % of a circle. A straight side gets
/// a node near each end, so that the anchors, which lie midway between nodes, fall where the arcs end.
std::vector<Vec2> barrierNodes(const Barrier& barrier)
{
    const double tangent = barrier.rounding * (std::numbers::sqrt2 - 1.0);
    std::vector<Vec2> nodes;
    Vec2 half = barrier.half;
    Vec2 rotation = barrier.rotation;
    for (int side = 0; side < 4; ++side) {
        const auto add = [&](double along) {
            nodes.push_back(barrier.centre + turned({half.x + barrier.rounding, along}, rotation));
        };
        add(-half.y - tangent);
        if (half.y > 0.0) {
            const double straight = std::max(half.y - tangent, half.y / 3.0);
            add(-straight);
            add(straight);
        }
        add(half.y + tangent);
        std::swap(half.x, half.y);
        rotation = perpendicular(rotation);
    }
    return nodes;
}

} // namespace

Barrier::Barrier(const Obstacle& obstacle) : centre(lerp(obstacle.from, obstacle.to, 0.5))
{
    constexpr double thinnest = 0.5;
    constexpr double boxCorner = 1.5;

    const Vec2 span = obstacle.to - obstacle.from;
    switch (obstacle.type) {
    case ObstacleType::Box:
        half = {std::abs(span.x) / 2.0, std::abs(span.y) / 2.0};
        rounding = std::clamp(std::min(half.x, half.y), thinnest, boxCorner);
        half = {std::max(half.x - rounding, 0.0), std::max(half.y - rounding, 0.0)};
        break;
    case ObstacleType::Disc:
        centre = obstacle.from;
        rounding = std::max(length(span), thinnest);
        break;
    case ObstacleType::Line:
        rotation = directionOr(span, rotation);
        half.x = length(span) / 2.0;
        rounding = obstacle.thickness / 2.0;
        break;
    }
}

Clearance Barrier::clearance(Vec2 point) const
{
    const Vec2 local = turnedBack(point - centre, rotation);
    const Vec2 beyond{std::abs(local.x) - half.x, std::abs(local.y) - half.y};
    Clearance found;
    if (beyond.x > 1e-9 && beyond.y > 1e-9)
        found = {length(beyond), normalized(beyond)};
    else if (beyond.x > beyond.y)
        found = {beyond.x, {1.0, 0.0}};
    else
        found = {beyond.y, {0.0, 1.0}};
    const Vec2 normal{local.x > 0.0 ? found.normal.x : -found.normal.x,
                      local.y > 0.0 ? found.normal.y : -found.normal.y};
    return {found.distance - rounding, turned(normal, rotation)};
}

Extent Barrier::extent() const
{
    Extent box{centre, centre};
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}})
        box.include(centre + turned(corner, rotation), rounding);
    return box;
}

BlobPose obstaclePose(const Obstacle& obstacle, BlobId id)
{
    const Barrier barrier(obstacle);
    // Equal reach and inset put the visible edge on the colliding one. Short ones fill even a thin line.
    const double edge = std::clamp(std::min(barrier.half.x, barrier.half.y) + barrier.rounding, 1.0, 6.0);
    return {.id = id,
            .origin = id,
            .position = barrier.centre,
            .radius = length(barrier.half) + barrier.rounding,
            .nodes = barrierNodes(barrier),
            .emission = {.tint = obstacle.tint, .reach = edge, .inset = edge},
            .scenery = true};
}

} // namespace metablobs
