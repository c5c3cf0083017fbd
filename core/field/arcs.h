#pragma once

#include "core/field/bezier.h"

#include <array>
#include <span>
#include <vector>

namespace metablobs {

/// Eight circular arcs of a ring's outline, laid out for vectors. Arcs that share their tangents give a
/// distance field without facets, and need far fewer pieces than straight lines would.
struct alignas(32) ArcGroup {
    static constexpr int size = 8;
    using Column = std::array<float, size>;

    struct Joints {
        Column x;
        Column y;
        Column alongX; ///< the unit tangent
        Column alongY;
    };

    Joints start;
    Joints end;
    Column curvature; ///< positive when it turns clockwise on screen
    Column inwardX;   ///< the unit vector across the chord, toward the centre of the circle
    Column inwardY;
    Column sag;    ///< how far it bulges from its chord
    Column radius; ///< minus infinity where the group has no arc
};

/// Which arcs are wanted: those between the origin and `size`, or within `range` of there.
struct ArcRequest {
    Vec2 size;
    double range = 0.0;
    double tolerance = 0.0; ///< pixels between the arcs and the outline
};

/// Appends the arcs of a closed outline, starting a new group.
void appendArcs(std::span<const Bezier> outline, const ArcRequest& request, std::vector<ArcGroup>& groups);

} // namespace metablobs
