#include "core/shade/tints/tint_plan.h"

#include <algorithm>
#include <optional>

namespace metablobs {

TintPlan planTints(const Pose& pose, int count)
{
    std::optional<double> common;
    for (const BlobPose& blob : pose.blobs) {
        const double tint = std::min(blob.emission.tint, count - 1.0);
        if (common.value_or(tint) != tint)
            return {.varies = true};
        common = tint;
    }
    return {.common = static_cast<float>(common.value_or(0.0))};
}

} // namespace metablobs
