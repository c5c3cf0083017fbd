#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <span>
#include <vector>

namespace metablobs {

/// The field at chosen scene points, from its definition and in double precision.
struct Probe {
    struct Share {
        BlobId blob = 0;
        std::vector<double> levels;
    };

    std::vector<double> sum;   ///< of all blobs and reliefs, at each point
    std::vector<Share> shares; ///< of the blobs that reach any of the points
};

Probe probeField(const Scene& scene, const Pose& pose, std::span<const Vec2> points);

} // namespace metablobs
