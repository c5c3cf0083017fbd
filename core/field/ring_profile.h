#pragma once

#include "core/scene/blob/emission.h"

#include <algorithm>

namespace metablobs {

/// Where across its outline a ring's falloff runs, in pixels.
struct RingProfile {
    double inset = 0.0;
    double reach = 0.0;

    double span() const { return inset + reach; }
    double range() const { return std::max(inset, reach); }
};

/// With neither inset nor reach, a ring has a hard edge.
inline RingProfile profileOf(const Emission& emission, double scale)
{
    constexpr double hardEdge = 1e-3;
    return {emission.inset * scale, std::max(emission.reach, hardEdge - emission.inset) * scale};
}

/// A blurred ring is filled, and blurred along each axis by the triweight kernel 35/32 (1 - u^2)^3, out to
/// twice its range. The coverage then stands in for the signed distance, scaled so that the two agree
/// beside a straight edge at the outline and at the range.
namespace blur {

/// A blur much finer than a pixel would only cost time.
constexpr double radiusFor(double range)
{
    return std::max(2.0 * range, 1.0);
}

constexpr double density(double u)
{
    const double inner = 1.0 - u * u;
    return inner > 0.0 ? 35.0 / 32.0 * inner * inner * inner : 0.0;
}

/// The integral of `density` up to u.
constexpr double shareBelow(double u)
{
    const double v = std::clamp(u, -1.0, 1.0);
    const double square = v * v;
    return 0.5 + v * (35.0 + square * (-35.0 + square * (21.0 - 5.0 * square))) / 32.0;
}

/// The signed distance is this times (1/2 - coverage).
constexpr double distanceGain(double radius)
{
    return radius / 2.0 / (shareBelow(0.5) - 0.5);
}

} // namespace blur
} // namespace metablobs
