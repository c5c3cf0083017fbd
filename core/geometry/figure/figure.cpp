#include "core/geometry/figure/figure.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <bit>

namespace metablobs {

Bounds boundsOf(const Polygons& polygons)
{
    std::optional<Bounds> bounds;
    for (const std::vector<Vec2>& polygon : polygons) {
        for (const Vec2 corner : polygon)
            bounds = bounds.value_or(Bounds{corner, corner}).with(corner);
    }
    return bounds.value_or(Bounds{});
}

Bounds boundsOf(const Bounds& bounds, const Similarity& placed)
{
    Bounds all{placed.apply(bounds.low), placed.apply(bounds.low)};
    for (const Vec2 corner : bounds.corners())
        all = all.with(placed.apply(corner));
    return all;
}

Polygons placedAndTidied(Polygons polygons, const Similarity& placed)
{
    for (std::vector<Vec2>& polygon : polygons) {
        for (Vec2& corner : polygon) {
            const Vec2 fine = placed.apply(corner) * 1000.0;
            corner = Vec2{std::round(fine.x) + 0.0, std::round(fine.y) + 0.0} / 1000.0;
        }
    }
    return polygons;
}

Figure::Figure(const Polygons& polygons)
{
    m_sides.reserve(cornerCount(polygons));
    for (const std::vector<Vec2>& polygon : polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i)
            m_sides.push_back({polygon[i], polygon[(i + 1) % polygon.size()]});
    }
    m_tree.resize(std::bit_ceil(m_sides.size()));
    if (!isEmpty())
        grow(root());
}

double Figure::perimeter() const
{
    double sum = 0.0;
    for (const Side& side : m_sides)
        sum += distance(side.from, side.to);
    return sum;
}

bool Figure::encloses(Vec2 point) const
{
    // The ray runs upward, as words are wider than they are tall.
    bool inside = false;
    forEachSide(
        [point](const Bounds& box) {
            return box.low.x <= point.x && point.x < box.high.x && box.low.y < point.y;
        },
        [&](const Side& side) {
            if ((side.from.x <= point.x) != (side.to.x <= point.x))
                inside ^= (cross(side.to - side.from, point - side.from) > 0.0) == (side.to.x > side.from.x);
        });
    return inside;
}

std::optional<Vec2> Figure::nearestTo(Vec2 point, double range) const
{
    double square = range * range;
    std::optional<Vec2> nearest;
    approach(root(), point, square, nearest);
    return nearest;
}

double Figure::signedDistance(Vec2 point, double range) const
{
    const std::optional<Vec2> nearest = nearestTo(point, range);
    const double away = nearest ? distance(*nearest, point) : range;
    return encloses(point) ? -away : away;
}

Bounds Figure::grow(Branch branch)
{
    Bounds bounds{m_sides[branch.first].from, m_sides[branch.first].from};
    if (branch.isLeaf()) {
        for (std::size_t i = branch.first; i < branch.end; ++i)
            bounds = bounds.with(m_sides[i].from).with(m_sides[i].to);
    } else {
        for (const Branch& half : branch.halves()) {
            const Bounds part = grow(half);
            bounds = bounds.with(part.low).with(part.high);
        }
    }
    return m_tree[branch.node] = bounds;
}

void Figure::approach(Branch branch, Vec2 point, double& square, std::optional<Vec2>& nearest) const
{
    if (branch.isLeaf()) {
        for (std::size_t i = branch.first; i < branch.end; ++i) {
            const Vec2 foot = nearestOnSegment(m_sides[i].from, m_sides[i].to, point);
            if (const double found = dot(foot - point, foot - point); found < square) {
                square = found;
                nearest = foot;
            }
        }
        return;
    }
    const auto squareTo = [&](const Branch& half) {
        const Vec2 gap = m_tree[half.node].gapTo(point);
        return dot(gap, gap);
    };
    std::array<Branch, 2> halves = branch.halves();
    if (squareTo(halves[1]) < squareTo(halves[0]))
        std::swap(halves[0], halves[1]);
    for (const Branch& half : halves) {
        if (squareTo(half) < square)
            approach(half, point, square, nearest);
    }
}

} // namespace metablobs
