#include "core/shade/tints/tint_plan.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace metablobs {

TintPlan planTints(const Pose& pose, int count)
{
    std::optional<double> common;
    const auto differs = [&](double tint) {
        tint = std::min(tint, count - 1.0);
        return std::exchange(common, tint).value_or(tint) != tint;
    };
    for (const BlobPose& blob : pose.blobs) {
        if (differs(blob.emission.tint))
            return {.varies = true};
    }
    for (const Spray& spray : pose.sprays) {
        if (!spray.particles.empty() && (differs(spray.look.tint) || differs(spray.look.highestTint())))
            return {.varies = true};
    }
    for (const LiquidPose& liquid : pose.liquids) {
        if (!liquid.drops.empty() && differs(liquid.look.tint))
            return {.varies = true};
    }
    return {.common = static_cast<float>(common.value_or(0.0))};
}

} // namespace metablobs
