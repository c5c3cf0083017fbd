#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

class ParamVisitor;

enum class ShapeType { Circle, Ellipse, Polygon, Star, Outline };

/// The form that a ring returns to.
struct Shape {
    ShapeType type = ShapeType::Circle;
    double angle = 0.0;        ///< degrees, clockwise on screen
    std::vector<Vec2> outline; ///< for ShapeType::Outline: control points about the centre, in radii

    bool operator==(const Shape&) const = default;
};

void describe(ParamVisitor& visitor, Shape& shape);

/// Throws Error, with the reason, for an outline that the physics cannot hold.
void checkRules(const Shape& shape);

/// A closed stroke as a ring.
struct DrawnRing {
    Shape shape;
    Vec2 position;
    double radius = 0.0;
    int nodes = 0;
    bool simplified = false; ///< detail that the physics cannot hold was smoothed away
};

/// Makes a ring of a stroke drawn on the canvas. Throws Error, with the reason, when none can be made.
DrawnRing ringFromStroke(std::span<const Vec2> stroke);

} // namespace metablobs
