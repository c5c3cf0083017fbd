#pragma once

#include "core/base/vec2.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace metablobs {

/// A quadratic Bézier. It keeps its two legs beside its ends, so that however often it is split, neighbours
/// share exactly the same point and tangent.
struct Bezier {
    Vec2 start;
    Vec2 lead;  ///< from the start to the control point
    Vec2 trail; ///< from the control point to the end
    Vec2 end;

    Vec2 at(double t) const { return start + lead * (t * (2.0 - t)) + trail * (t * t); }
    Vec2 velocityAt(double t) const { return 2.0 * lerp(lead, trail, t); }

    /// The corners of a box that holds it.
    Vec2 low() const { return lesser(lesser(start, end), start + lead); }
    Vec2 high() const { return greater(greater(start, end), start + lead); }

    std::pair<Bezier, Bezier> splitAt(double t) const
    {
        const Vec2 middle = at(t);
        const Vec2 along = lerp(lead, trail, t);
        return {{start, lead * t, along * t, middle}, {middle, along * (1.0 - t), trail * (1.0 - t), end}};
    }
};

/// Appends a ring's outline, with its nodes taken from `origin` and multiplied by `scale`.
inline void appendOutline(std::span<const Vec2> nodes, Vec2 origin, double scale,
                          std::vector<Bezier>& outline)
{
    const auto nodeAt = [&](std::size_t i) { return (nodes[i < nodes.size() ? i : 0] - origin) * scale; };
    for (std::size_t i = 0, last = nodes.size() - 1; i < nodes.size(); last = i++) {
        const Vec2 before = nodeAt(last);
        const Vec2 node = nodeAt(i);
        const Vec2 after = nodeAt(i + 1);
        outline.push_back(
            {(before + node) / 2.0, (node - before) / 2.0, (after - node) / 2.0, (node + after) / 2.0});
    }
}

} // namespace metablobs
