#include "core/geometry/stroke.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"

#include <algorithm>

namespace metablobs {
namespace {

/// The stroke's main loop, clockwise. A hand overshoots where it started, which leaves small loops.
std::vector<Vec2> mainLoop(std::span<const Vec2> stroke)
{
    constexpr std::size_t samples = 192;
    constexpr double largestStrayLoop = 0.3;

    std::vector<Vec2> loop = evenlySpaced(stroke, samples);
    while (const auto crossing = findCrossing(loop)) {
        const auto from = loop.begin() + static_cast<std::ptrdiff_t>(crossing->first) + 1;
        const auto to = loop.begin() + static_cast<std::ptrdiff_t>(crossing->second) + 1;
        std::vector<Vec2> other(from, to);
        loop.erase(from, to);
        if (std::abs(signedArea(other)) > std::abs(signedArea(loop)))
            std::swap(loop, other);
        if (std::abs(signedArea(other)) > largestStrayLoop * std::abs(signedArea(loop)) + 1.0)
            throw Error("The outline crosses itself. Draw one loop.");
    }
    if (signedArea(loop) < 0.0)
        std::ranges::reverse(loop);
    return loop;
}

double farthestFromOutline(std::span<const Vec2> points, std::span<const Vec2> nodes)
{
    const std::vector<Vec2> outline = ringOutline(nodes, 3);
    double farthest = 0.0;
    for (const Vec2 point : points)
        farthest = std::max(farthest, distanceToEdge(outline, point));
    return farthest;
}

} // namespace

DrawnRing ringFromStroke(std::span<const Vec2> stroke)
{
    // Misses between the stroke and the outline, in radii of the circle with the same area.
    constexpr double closeEnough = 0.05;
    constexpr double noticeable = 0.12;

    const std::vector<Vec2> loop = stroke.size() < 3 ? std::vector<Vec2>{} : mainLoop(stroke);
    const double size = radiusOfArea(signedArea(loop));
    if (!(size >= smallestRingRadius))
        throw Error("The outline encloses too little. Draw a larger loop.");

    std::vector<Vec2> nodes;
    double miss = size;
    for (std::size_t count = 16; count <= mostNodes && miss > closeEnough * size; count += 8) {
        nodes = fitOutline(loop, count);
        miss = farthestFromOutline(loop, nodes);
    }

    DrawnRing ring{.shape = {.type = ShapeType::Outline},
                   .position = meanOf(nodes),
                   .nodes = static_cast<int>(nodes.size()),
                   .simplified = miss > noticeable * size};
    for (const Vec2 point : surfacePoints(nodes))
        ring.radius = std::max(ring.radius, distance(point, ring.position));
    if (ring.radius > largestRadius
        || std::max(std::abs(ring.position.x), std::abs(ring.position.y)) > limits::coordinate)
        throw Error("The outline is too large or too far away. Draw a smaller loop on the canvas.");
    for (const Vec2 node : nodes)
        ring.shape.outline.push_back((node - ring.position) / ring.radius);
    return ring;
}

} // namespace metablobs
