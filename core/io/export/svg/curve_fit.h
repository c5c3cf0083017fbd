#pragma once

#include "core/base/vec2.h"

#include <vector>

namespace metablobs {

/// A point of an outline that was traced through samples one unit apart.
struct EdgePoint {
    enum class Kind {
        Plain,
        Corner, ///< known to be one; others are found by their shape
        Unseen, ///< hidden from view, so that straight lines will do
    };

    Vec2 at;
    double tolerance = 0.0; ///< how far a curve may pass from it
    Kind kind = Kind::Plain;
};

/// A closed outline.
using Edge = std::vector<EdgePoint>;

/// A cubic Bézier curve, or a straight line from `from` to `to`.
struct Cubic {
    Vec2 from;
    Vec2 leaving;
    Vec2 arriving;
    Vec2 to;
    bool straight = false;
};

/// A closed chain of few curves that passes each point within its tolerance. The curves meet smoothly, except
/// at corners. Empty for a speck.
std::vector<Cubic> fitCurves(Edge edge);

} // namespace metablobs
