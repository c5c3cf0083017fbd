#pragma once

#include "core/base/vec2.h"

namespace metablobs {

/// A turn and an enlargement about the origin, and then a move.
struct Similarity {
    Vec2 offset;
    Vec2 axis{1.0, 0.0}; ///< what the turn and the enlargement make of (1, 0)

    static Similarity of(Vec2 offset, double degrees, double scale)
    {
        return {offset, rotated({scale, 0.0}, toRadians(degrees))};
    }

    double scale() const { return length(axis); }
    Vec2 apply(Vec2 point) const { return offset + axis * point.x + perpendicular(axis) * point.y; }
    Vec2 undo(Vec2 point) const
    {
        return Vec2{dot(axis, point - offset), cross(axis, point - offset)} / dot(axis, axis);
    }

    bool operator==(const Similarity&) const = default;
};

} // namespace metablobs
