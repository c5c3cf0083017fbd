#pragma once

#include "core/io/export/svg/curve_fit.h"

#include <span>

namespace metablobs {

/// Places along a chain of points, by their distance from its first.
class EdgeWalk {
public:
    /// The points must outlive this. A `closed` chain ends with its first point again, and has no ends.
    EdgeWalk(std::span<const EdgePoint> points, bool closed);

    double length() const { return m_distances.back(); }
    double distanceTo(std::size_t point) const { return m_distances[point]; }
    Vec2 at(double distance) const;

    /// The direction of travel at a point, of unit length.
    Vec2 tangent(std::size_t point) const;

private:
    std::span<const EdgePoint> m_points;
    bool m_closed;
    std::vector<double> m_distances;
};

/// Finds the corners, which tracing cuts off, and puts their tips back.
Edge withCorners(Edge edge);

} // namespace metablobs
