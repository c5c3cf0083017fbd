#pragma once

#include "core/geometry/figure/figure.h"
#include "physics/bodies/body.h"
#include "physics/collision/barrier.h"

#include <memory>

namespace metablobs {

/// A solid stencil, for one frame. It may be hollow and may move, so Box2D does not know of it.
struct SolidFigure {
    std::shared_ptr<const Figure> figure;
    Similarity placed;
    Similarity before; ///< a frame ago
    double fps = 60.0;

    Extent extent() const;

    /// Outside it and further than `range`, the distance is just `range`.
    Clearance clearance(Vec2 point, double range = HUGE_VAL) const;

    Vec2 velocityAt(Vec2 point) const { return (point - before.apply(placed.undo(point))) * fps; }

    /// Limits the velocities so that the next step leaves the body outside, and pushes out what is in.
    void repel(Body& body, double seconds) const;

    bool operator==(const SolidFigure&) const = default;
};

} // namespace metablobs
