#pragma once

#include "core/base/vec2.h"

#include <algorithm>

namespace metablobs {

/// The pixels from (left, top) up to, but not including, (right, bottom).
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    Vec2 corner() const { return {static_cast<double>(left), static_cast<double>(top)}; }
    Box moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    Box grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
};

inline Box overlap(Box a, Box b)
{
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// The smallest box that holds the pixels of both.
inline Box around(Box a, Box b)
{
    if (a.empty() || b.empty())
        return a.empty() ? b : a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

/// The first pixel whose centre is at or past `coordinate`, kept within `first` to `last`.
/// Any coordinate is safe, even NaN.
inline int pixelFrom(double coordinate, int first, int last)
{
    const double back = last + 0.5 - coordinate;
    return back > 0.0 ? last - static_cast<int>(std::min<double>(back, last - first)) : last;
}

/// The pixels of `within` whose centres lie between two corners.
inline Box pixelsBetween(Vec2 low, Vec2 high, Box within)
{
    return {pixelFrom(low.x, within.left, within.right), pixelFrom(low.y, within.top, within.bottom),
            pixelFrom(high.x, within.left, within.right), pixelFrom(high.y, within.top, within.bottom)};
}

} // namespace metablobs
