#include "core/geometry/outline.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace metablobs {
namespace {

/// In radii of the circle with the same area. A fitted outline is well within the limit, so that its nodes
/// can be moved either way.
constexpr double thinnestHeld = 0.05;
constexpr double thinnestFitted = 0.07;

Vec2 cornerBefore(std::span<const Vec2> polygon, std::size_t index)
{
    return polygon[(index + polygon.size() - 1) % polygon.size()];
}

Vec2 cornerAfter(std::span<const Vec2> polygon, std::size_t index)
{
    return polygon[(index + 1) % polygon.size()];
}

double perimeterOf(std::span<const Vec2> polygon)
{
    double sum = 0.0;
    for (std::size_t i = 0; i < polygon.size(); ++i)
        sum += distance(polygon[i], cornerAfter(polygon, i));
    return sum;
}

bool sidesCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    return (cross(b - a, c - a) > 0.0) != (cross(b - a, d - a) > 0.0)
           && (cross(d - c, a - c) > 0.0) != (cross(d - c, b - c) > 0.0)
           && std::abs(cross(b - a, d - c)) > 1e-12 * dot(b - a, b - a); // not two parts of one straight side
}

std::optional<std::string_view> faultAt(std::span<const Vec2> nodes, double thinnest)
{
    // The lengths are in radii of the circle with the same area.
    constexpr double leastAroundCentre = 0.15;
    constexpr double shortestGap = 0.04;
    constexpr double longestGapOverMean = 3.0;
    constexpr double farthest = 2.8;

    const std::vector<Vec2> outline = ringOutline(nodes, 2);
    if (findCrossing(outline))
        return "crosses itself";
    const double area = outlineArea(nodes);
    if (!(area > 0.0))
        return "encloses nothing";

    const double size = radiusOfArea(area);
    const std::vector<Vec2> surface = surfacePoints(nodes);
    const double meanGap = perimeterOf(surface) / static_cast<double>(surface.size());
    for (std::size_t i = 0; i < surface.size(); ++i) {
        const double gap = distance(surface[i], cornerAfter(surface, i));
        if (gap < shortestGap * size || cornerBefore(nodes, i) == cornerAfter(nodes, i))
            return "has nodes too close together";
        if (gap > longestGapOverMean * meanGap)
            return "has a gap between two nodes that other blobs would slip through";
    }
    if (std::ranges::min(thicknesses(nodes)) < thinnest * size)
        return "has a spike or a neck too thin to hold";
    const Vec2 centre = meanOf(surface);
    if (!encloses(outline, centre) || distanceToEdge(outline, centre) < leastAroundCentre * size)
        return "is too hollow: its centre must lie well inside it";
    if (std::ranges::any_of(surface, [&](Vec2 point) { return distance(point, centre) > farthest * size; }))
        return "is too long and thin to hold";
    return std::nullopt;
}

} // namespace

Vec2 meanOf(std::span<const Vec2> points)
{
    Vec2 sum;
    for (const Vec2 point : points)
        sum += point;
    return sum / static_cast<double>(points.size());
}

double radiusOfArea(double area)
{
    return std::sqrt(std::abs(area) / std::numbers::pi);
}

double outlineArea(std::span<const Vec2> nodes)
{
    // Each Bézier cuts off a third of the triangle between its node and its anchors.
    double area = signedArea(nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        area -= cross(nodes[i] - cornerBefore(nodes, i), cornerAfter(nodes, i) - nodes[i]) / 24.0;
    return area;
}

std::vector<Vec2> surfacePoints(std::span<const Vec2> nodes)
{
    std::vector<Vec2> surface(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        surface[i] = (cornerBefore(nodes, i) + 6.0 * nodes[i] + cornerAfter(nodes, i)) / 8.0;
    return surface;
}

std::vector<Vec2> nodesThrough(std::span<const Vec2> surface)
{
    // The inverse of the filter (1, 6, 1) / 8 is one decaying filter run each way round the ring.
    constexpr double pole = 2.0 * std::numbers::sqrt2 - 3.0;
    constexpr std::size_t runUp = 22; // pole^22 is below the precision of a double
    const std::size_t count = surface.size();
    std::vector<Vec2> nodes(surface.begin(), surface.end());
    for (int pass = 0; pass < 2; ++pass) {
        Vec2 carried;
        for (std::size_t i = runUp * (count - 1); i < runUp * count; ++i)
            carried = nodes[i % count] * (1.0 - pole) + carried * pole;
        for (Vec2& node : nodes)
            node = carried = node * (1.0 - pole) + carried * pole;
        std::ranges::reverse(nodes);
    }
    return nodes;
}

Vec2 normalAt(std::span<const Vec2> polygon, std::size_t index)
{
    return normalized(perpendicular(cornerBefore(polygon, index) - cornerAfter(polygon, index)));
}

std::vector<double> thicknesses(std::span<const Vec2> nodes)
{
    const std::vector<Vec2> outline = ringOutline(nodes, 2);
    std::vector<double> radii(nodes.size(), std::numeric_limits<double>::infinity());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec2 inward = -normalAt(nodes, i);
        for (const Vec2 point : outline) {
            const Vec2 chord = point - outline[2 * i + 1];
            if (const double depth = dot(chord, inward); depth > 0.0)
                radii[i] = std::min(radii[i], dot(chord, chord) / (2.0 * depth));
        }
    }
    return radii;
}

std::vector<Vec2> evenlySpaced(std::span<const Vec2> polygon, std::size_t count)
{
    const double spacing = perimeterOf(polygon) / static_cast<double>(count);
    std::vector<Vec2> points;
    double ahead = 0.0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const double side = distance(polygon[i], cornerAfter(polygon, i));
        for (; ahead < side && points.size() < count; ahead += spacing)
            points.push_back(lerp(polygon[i], cornerAfter(polygon, i), ahead / side));
        ahead -= side;
    }
    points.resize(count, polygon.front());
    return points;
}

std::vector<Vec2> matchingCircle(std::span<const Vec2> points, double radius)
{
    const Vec2 centre = meanOf(points);
    const double step = 2.0 * std::numbers::pi / static_cast<double>(points.size());
    Vec2 first;
    for (std::size_t i = 0; i < points.size(); ++i)
        first += rotated(points[i] - centre, -step * static_cast<double>(i));
    const double start = std::atan2(first.y, first.x);

    std::vector<Vec2> circle(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        circle[i] = centre + rotated({radius, 0.0}, start + step * static_cast<double>(i));
    return circle;
}

void smoothPolygon(std::vector<Vec2>& polygon)
{
    const std::vector<Vec2> rough = polygon;
    for (std::size_t i = 0; i < rough.size(); ++i)
        polygon[i] = (cornerBefore(rough, i) + 2.0 * rough[i] + cornerAfter(rough, i)) / 4.0;
}

void scaleToArea(std::vector<Vec2>& nodes, double area)
{
    const Vec2 centre = meanOf(nodes);
    const double factor = std::sqrt(area / outlineArea(nodes));
    for (Vec2& node : nodes)
        node = lerp(centre, node, factor);
}

std::optional<Crossing> findCrossing(std::span<const Vec2> polygon)
{
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (sidesCross(polygon[i], polygon[i + 1], polygon[j], cornerAfter(polygon, j)))
                return Crossing{i, j};
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> outlineFault(std::span<const Vec2> nodes)
{
    return faultAt(nodes, thinnestHeld);
}

std::vector<Vec2> fitOutline(std::span<const Vec2> polygon, std::size_t count)
{
    constexpr int mostRounds = 60;
    constexpr int roundsOfSmoothingAlone = 6; // enough for corners; what is left needs plumping
    constexpr double plumping = 0.06;

    const double area = signedArea(polygon);
    std::vector<Vec2> fine = evenlySpaced(polygon, 4 * count);
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<Vec2> nodes = nodesThrough(evenlySpaced(fine, count));
        if (!faultAt(nodes, thinnestFitted)) {
            scaleToArea(nodes, area);
            return nodes;
        }
        smoothPolygon(fine);
        smoothPolygon(fine);
        if (round >= roundsOfSmoothingAlone) {
            const std::vector<Vec2> circle = matchingCircle(fine, radiusOfArea(area));
            for (std::size_t i = 0; i < fine.size(); ++i)
                fine[i] = lerp(fine[i], circle[i], plumping);
        }
    }
    return nodesThrough(matchingCircle(evenlySpaced(polygon, count), radiusOfArea(area)));
}

} // namespace metablobs
