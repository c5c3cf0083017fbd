#pragma once

#include "core/clip/pose.h"
#include "core/scene/world.h"
#include "physics/bodies/geometry.h"

namespace metablobs {

/// How far a point is from a surface, negative inside, and the unit direction that leads away from it.
struct Clearance {
    double distance = 0.0;
    Vec2 normal;
};

/// The form of any obstacle: the points within `rounding` of a box, which may be flat or a single point.
struct Barrier {
    explicit Barrier(const Obstacle& obstacle);

    Clearance clearance(Vec2 point) const;
    Extent extent() const;

    Vec2 centre;
    Vec2 rotation{1.0, 0.0};
    Vec2 half; ///< the box's half sides
    double rounding = 0.0;
};

/// A visible obstacle as a source of field.
BlobPose obstaclePose(const Obstacle& obstacle, BlobId id);

} // namespace metablobs
