#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>

namespace metablobs {

double signedArea(std::span<const Vec2> polygon)
{
    double twice = 0.0;
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++)
        twice += cross(polygon[before], polygon[i]);
    return twice / 2.0;
}

bool encloses(std::span<const Vec2> polygon, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++) {
        const Vec2 a = polygon[before];
        const Vec2 b = polygon[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    return squared > 0.0 ? from + along * std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : from;
}

double distanceToEdge(std::span<const Vec2> polygon, Vec2 point)
{
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++)
        nearest = std::min(nearest, distance(point, nearestOnSegment(polygon[before], polygon[i], point)));
    return nearest;
}

std::vector<Vec2> ringOutline(std::span<const Vec2> nodes, int stepsPerNode)
{
    const std::size_t count = nodes.size();
    std::vector<Vec2> outline;
    outline.reserve(count * stepsPerNode);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 from = lerp(nodes[(i + count - 1) % count], nodes[i], 0.5);
        const Vec2 to = lerp(nodes[i], nodes[(i + 1) % count], 0.5);
        for (int step = 0; step < stepsPerNode; ++step) {
            const double t = static_cast<double>(step) / stepsPerNode;
            outline.push_back(lerp(lerp(from, nodes[i], t), lerp(nodes[i], to, t), t));
        }
    }
    return outline;
}

} // namespace metablobs
