#pragma once

#include "core/base/polygons.h"
#include "core/geometry/figure/similarity.h"

#include <array>
#include <optional>

namespace metablobs {

/// An upright rectangle around some points.
struct Bounds {
    Vec2 low;
    Vec2 high;

    Vec2 size() const { return high - low; }
    Vec2 middle() const { return lerp(low, high, 0.5); }
    Bounds with(Vec2 point) const { return {lesser(low, point), greater(high, point)}; }
    std::array<Vec2, 4> corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

    /// From the rectangle to a point; zero inside.
    Vec2 gapTo(Vec2 point) const { return point - lesser(greater(point, low), high); }
};

/// Just the origin when there are no polygons.
Bounds boundsOf(const Polygons& polygons);

/// Around where `placed` puts the rectangle.
Bounds boundsOf(const Bounds& bounds, const Similarity& placed);

/// Each corner where `placed` puts it, to a thousandth of a pixel, which is short in a preset.
Polygons placedAndTidied(Polygons polygons, const Similarity& placed);

/// Polygons filled by the even-odd rule, with a tree over their sides that finds the near ones quickly.
class Figure {
public:
    struct Side {
        Vec2 from;
        Vec2 to;
    };

    explicit Figure(const Polygons& polygons);

    bool isEmpty() const { return m_sides.empty(); }
    const Bounds& bounds() const { return m_tree.front(); }
    double perimeter() const;
    bool encloses(Vec2 point) const;

    /// The nearest place on any side, unless that is `range` away or more.
    std::optional<Vec2> nearestTo(Vec2 point, double range = HUGE_VAL) const;

    /// Negative inside, and no further from zero than `range`.
    double signedDistance(Vec2 point, double range = HUGE_VAL) const;

    /// Calls `visit` with every side but those that lie within Bounds that `wanted` turns down.
    template <typename Wanted, typename Visit>
    void forEachSide(const Wanted& wanted, const Visit& visit) const
    {
        descend(root(), wanted, visit);
    }

private:
    /// A node of the tree, which is a run of sides. Those that follow each other lie together.
    struct Branch {
        std::size_t node = 0;
        std::size_t first = 0;
        std::size_t end = 0;

        bool isLeaf() const { return end - first <= 4; }
        std::array<Branch, 2> halves() const
        {
            return {{{2 * node + 1, first, (first + end) / 2}, {2 * node + 2, (first + end) / 2, end}}};
        }
    };

    Branch root() const { return {0, 0, m_sides.size()}; }
    Bounds grow(Branch branch);
    void approach(Branch branch, Vec2 point, double& square, std::optional<Vec2>& nearest) const;

    template <typename Wanted, typename Visit>
    void descend(Branch branch, const Wanted& wanted, const Visit& visit) const
    {
        if (!wanted(m_tree[branch.node]))
            return;
        if (branch.isLeaf()) {
            for (std::size_t i = branch.first; i < branch.end; ++i)
                visit(m_sides[i]);
            return;
        }
        for (const Branch& half : branch.halves())
            descend(half, wanted, visit);
    }

    std::vector<Side> m_sides;
    std::vector<Bounds> m_tree;
};

} // namespace metablobs
