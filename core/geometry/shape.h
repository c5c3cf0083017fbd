#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

class ParamVisitor;

constexpr int fewestNodes = 8;
constexpr int mostNodes = 32;
constexpr double smallestRingRadius = 2.0;
constexpr double largestRadius = 4096.0;

enum class ShapeType { Circle, Ellipse, Polygon, Star, Outline };

/// The form that a ring returns to.
struct Shape {
    ShapeType type = ShapeType::Circle;
    double angle = 0.0;        ///< degrees, clockwise on screen
    double stretch = 1.0;      ///< width over height, after turning; the area stays
    double aspect = 0.6;       ///< an ellipse's short axis over its long one
    int corners = 5;           ///< of a polygon or a star
    double depth = 0.45;       ///< of a star's notches, as a share of the way to its centre
    double roundness = 0.2;    ///< of a polygon's or a star's corners
    std::vector<Vec2> outline; ///< for ShapeType::Outline: control points about the centre, in radii

    bool operator==(const Shape&) const = default;
};

void describe(ParamVisitor& visitor, Shape& shape);

/// Throws Error, with the reason, for an outline that the physics cannot hold.
void checkRules(const Shape& shape);

/// The control points of a ring of radius 1 at rest about the origin, turned by the shape's angle and
/// running clockwise. A polygon or a star rounds `nodes` to suit its corners, and an outline ignores it.
std::vector<Vec2> restNodes(const Shape& shape, int nodes);

} // namespace metablobs
