#pragma once

#include "core/geometry/shape.h"

#include <span>

namespace metablobs {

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
