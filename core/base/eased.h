#pragma once

#include <algorithm>

namespace metablobs {

/// From 0 to 1 with no jolt at either end.
constexpr double eased(double share)
{
    const double t = std::clamp(share, 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

} // namespace metablobs
