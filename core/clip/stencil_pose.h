#pragma once

#include "core/base/polygons.h"
#include "core/geometry/figure/similarity.h"

namespace metablobs {

/// A stencil at one frame: its contours, how much of them shows, and the blobs that have come loose.
struct StencilPose {
    /// Says how much of the stencil's field shows around one place.
    struct Patch {
        float x = 0.0F; ///< among the contours
        float y = 0.0F;
        float share = 0.0F;

        bool operator==(const Patch&) const = default;
    };

    /// A round point with the stencil's falloff and tint.
    struct Bead {
        float x = 0.0F; ///< in the scene
        float y = 0.0F;
        float radius = 0.0F;
        float share = 0.0F; ///< of the stencil's weight

        bool operator==(const Bead&) const = default;
    };

    SharedPolygons contours;
    double angle = 0.0;
    double scale = 1.0;
    double softness = 0.0;
    double patchSpacing = 0.0;  ///< among the contours
    std::vector<Patch> patches; ///< none while all of it shows
    std::vector<Bead> beads;

    Similarity placedAt(Vec2 position) const { return Similarity::of(position, angle, scale); }

    void addPatch(Vec2 at, double share);
    void addBead(Vec2 at, double radius, double share);

    /// Of the patches; 1 when there are none.
    double meanShare() const;

    bool operator==(const StencilPose&) const = default;
};

/// For two poses of one stencil. Beads that have no counterparts fade.
StencilPose blended(const StencilPose& from, const StencilPose& to, double share);

/// With its contours and its beads smaller by that factor.
StencilPose shrunk(StencilPose pose, double factor);

} // namespace metablobs
