#pragma once

#include "core/base/vec2.h"

#include <algorithm>
#include <array>

namespace metablobs {

/// A coordinate of a Vec2, so that x and y can share code.
using Axis = double Vec2::*;
constexpr std::array<Axis, 2> bothAxes{&Vec2::x, &Vec2::y};

/// An upright rectangle.
struct Extent {
    Vec2 low;
    Vec2 high;

    void include(Vec2 point, double margin = 0.0)
    {
        low = {std::min(low.x, point.x - margin), std::min(low.y, point.y - margin)};
        high = {std::max(high.x, point.x + margin), std::max(high.y, point.y + margin)};
    }

    bool overlaps(const Extent& other) const
    {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y
               && other.low.y <= high.y;
    }

    bool contains(Vec2 point) const { return overlaps({point, point}); }
    Extent grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Vec2 nearestTo(Vec2 point) const
    {
        return {std::min(std::max(point.x, low.x), high.x), std::min(std::max(point.y, low.y), high.y)};
    }
    Vec2 size() const { return high - low; }
    bool operator==(const Extent&) const = default;
};

/// A rotation is kept as what it makes of (1, 0), which needs no trigonometry.
constexpr Vec2 turned(Vec2 a, Vec2 rotation)
{
    return a * rotation.x + perpendicular(a) * rotation.y;
}

constexpr Vec2 turnedBack(Vec2 a, Vec2 rotation)
{
    return turned(a, {rotation.x, -rotation.y});
}

/// The unit vector along `a`, or `fallback` where it has no direction.
inline Vec2 directionOr(Vec2 a, Vec2 fallback)
{
    const double size = length(a);
    return size > 1e-9 ? a * (1.0 / size) : fallback;
}

inline Vec2 cappedAt(Vec2 a, double longest)
{
    return dot(a, a) > longest * longest ? a * (longest / length(a)) : a;
}

constexpr double squared(double value)
{
    return value * value;
}

} // namespace metablobs
