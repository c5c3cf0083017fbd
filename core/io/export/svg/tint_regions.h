#pragma once

#include "core/clip/pose.h"
#include "core/io/export/svg/sampled_field.h"

namespace metablobs {

/// Where the blobs that add to the field have one whole tint: on average, or as their strongest if colours
/// mix.
struct TintRegion {
    int tint = 0;
    std::vector<Edge> edges; ///< filled by the even-odd rule
};

/// By rising tint. Each region reaches some way
/// under the next, so that no gap shows between them when they are painted in order.
std::vector<TintRegion> traceTintRegions(const Scene& scene, const Pose& pose, const View& view);

/// The whole tints from the lowest that adds to the field to the highest.
std::pair<int, int> tintsInUse(const Pose& pose);

} // namespace metablobs
