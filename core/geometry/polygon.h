#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

/// Positive when the corners run clockwise on screen.
double signedArea(std::span<const Vec2> polygon);

/// By the even-odd rule.
bool encloses(std::span<const Vec2> polygon, Vec2 point);

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);

/// Unsigned, to the nearest of the polygon's sides.
double distanceToEdge(std::span<const Vec2> polygon, Vec2 point);

/// A ring's outline as a polygon. The outline is the closed chain of quadratic Béziers whose control
/// points are `nodes` and whose anchors lie midway between neighbouring nodes.
std::vector<Vec2> ringOutline(std::span<const Vec2> nodes, int stepsPerNode = 6);

} // namespace metablobs
