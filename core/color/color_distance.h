#pragma once

#include "core/color/color_space.h"

namespace metablobs {

/// How unlike two colours look. Black and white are 1 apart.
constexpr double squaredDistance(const Oklab& one, const Oklab& other)
{
    const double lightness = one.lightness - other.lightness;
    const double a = one.a - other.a;
    const double b = one.b - other.b;
    return lightness * lightness + a * a + b * b;
}

} // namespace metablobs
