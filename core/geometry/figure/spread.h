#pragma once

#include "core/geometry/figure/figure.h"

namespace metablobs {

/// To about a part in a thousand.
double areaOf(const Figure& figure);

/// The points within a figure of a hexagonal lattice that has one to each `spacing` squared. The spacing is
/// widened if the figure is thousands of them across.
std::vector<Vec2> latticeIn(const Figure& figure, double spacing);

/// `count` points within a figure that each stand for about the same area of it. A hairline may get fewer.
std::vector<Vec2> spreadThrough(const Figure& figure, int count);

} // namespace metablobs
