#include "core/geometry/shape.h"

#include "core/base/error.h"
#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "core/param/param.h"

#include <algorithm>
#include <numbers>

namespace metablobs {
namespace {

constexpr double fullTurn = 2.0 * std::numbers::pi;

std::vector<Vec2> ellipseNodes(double aspect, int count)
{
    const int steps = 16 * count;
    std::vector<Vec2> rim(steps);
    for (int i = 0; i < steps; ++i)
        rim[i] = {std::cos(fullTurn * i / steps), aspect * std::sin(fullTurn * i / steps)};
    return nodesThrough(evenlySpaced(rim, count));
}

/// A polygon is a star whose notches lie on its sides. A star points up, and a polygon stands on a side.
std::vector<Vec2> corneredNodes(const Shape& shape, int wanted)
{
    const bool star = shape.type == ShapeType::Star;
    const int multiple = star ? 2 : 1; // a star has a node in each notch too
    const int fewest = star ? 4 : 3;
    const int most = mostNodes / shape.corners / multiple * multiple;
    const int perCorner = std::clamp(
        (wanted + shape.corners * multiple - 1) / (shape.corners * multiple) * multiple, fewest, most);

    const double half = fullTurn / shape.corners / 2.0;
    const double notch = std::cos(half) * (star ? 1.0 - shape.depth : 1.0);
    std::vector<Vec2> corners;
    corners.reserve(2 * shape.corners);
    for (int i = 0; i < 2 * shape.corners; ++i)
        corners.push_back(rotated(star ? Vec2{0.0, -1.0} : rotated({0.0, 1.0}, half), half * i)
                          * (i % 2 == 0 ? 1.0 : notch));

    std::vector<Vec2> nodes = evenlySpaced(corners, perCorner * shape.corners);
    std::vector<Vec2> soft = nodes;
    for (int pass = 0; pass < perCorner * perCorner / 12 + 1; ++pass)
        smoothPolygon(soft);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        nodes[i] = lerp(nodes[i], soft[i], shape.roundness * (star ? 0.7 : 1.0));

    const double tip = length(surfacePoints(nodes).front());
    for (Vec2& node : nodes)
        node = node / tip;
    return nodes;
}

/// Clockwise, with enough nodes for a ring. Cutting every corner at its quarters leaves the curve as it is.
std::vector<Vec2> drawnNodes(std::vector<Vec2> nodes)
{
    if (signedArea(nodes) < 0.0)
        std::ranges::reverse(nodes);
    while (std::ssize(nodes) < fewestNodes) {
        std::vector<Vec2> cut;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            for (const double share : {0.25, 0.75})
                cut.push_back(lerp(nodes[i], nodes[(i + 1) % nodes.size()], share));
        }
        nodes = std::move(cut);
    }
    return nodes;
}

std::vector<Vec2> unturnedNodes(const Shape& shape, int count)
{
    if (shape.type == ShapeType::Polygon || shape.type == ShapeType::Star)
        return corneredNodes(shape, count);
    if (shape.type == ShapeType::Outline && !shape.outline.empty())
        return drawnNodes(shape.outline);
    return ellipseNodes(shape.type == ShapeType::Ellipse ? shape.aspect : 1.0, count);
}

} // namespace

void describe(ParamVisitor& visitor, Shape& shape)
{
    visitor.choice(shape.type, {"circle", "ellipse", "polygon", "star", "outline"},
                   {.key = "type", .role = Role::Variant, .help = "The form that the ring returns to."});
    visitor.real(shape.stretch,
                 {.key = "stretch",
                  .min = 0.25,
                  .max = 4.0,
                  .help = "Squashes the shape flat, above 1, or draws it up tall, keeping its area.",
                  .keying = Keying::Motion});
    if (shape.type == ShapeType::Circle)
        return;
    visitor.real(shape.angle, {.key = "angle",
                               .unit = "°",
                               .min = -360.0,
                               .max = 360.0,
                               .sliderMin = -180.0,
                               .sliderMax = 180.0,
                               .help = "How far the shape is turned at the start, clockwise."});
    if (shape.type == ShapeType::Ellipse)
        visitor.real(
            shape.aspect,
            {.key = "aspect", .min = 0.3, .max = 1.0, .help = "The short axis as a share of the long one."});
    if (shape.type == ShapeType::Polygon || shape.type == ShapeType::Star) {
        visitor.integer(
            shape.corners,
            {.key = "corners",
             .min = 3,
             .max = 8,
             .help = "The number of corners or arms. The ring's nodes are rounded up to suit it."});
        visitor.real(shape.roundness, {.key = "roundness", .max = 1.0, .help = "How blunt the corners are."});
    }
    if (shape.type == ShapeType::Star)
        visitor.real(
            shape.depth,
            {.key = "depth", .min = 0.1, .max = 0.6, .help = "How deep the notches between the arms are."});
    if (shape.type == ShapeType::Outline)
        visitor.path(
            shape.outline,
            {.key = "outline",
             .unit = "radii",
             .min = -4.0,
             .max = 4.0,
             .most = mostNodes,
             .role = Role::OwnEditor,
             .help =
                 "The outline's control points about the centre, one to a node. With none it is a circle."});
}

void checkRules(const Shape& shape)
{
    constexpr double smallestSize = 0.2;
    if (shape.type != ShapeType::Outline || shape.outline.empty())
        return;
    if (shape.outline.size() < 3)
        throw Error("outline", "needs at least three points");
    const std::vector<Vec2> nodes = drawnNodes(shape.outline);
    if (const auto fault = outlineFault(nodes))
        throw Error("outline", std::string(*fault));
    if (radiusOfArea(outlineArea(nodes)) < smallestSize)
        throw Error("outline", "is too small; its points are in radii, so they lie about 1 from the centre");
}

std::vector<Vec2> restNodes(const Shape& shape, int nodes)
{
    std::vector<Vec2> points = unturnedNodes(shape, nodes);
    if (shape.type != ShapeType::Circle) {
        for (Vec2& point : points)
            point = rotated(point, toRadians(shape.angle));
    }
    const double widening = std::sqrt(shape.stretch);
    for (Vec2& point : points)
        point = {point.x * widening, point.y / widening};
    return points;
}

} // namespace metablobs
