#pragma once

#include "core/clip/pose.h"

namespace metablobs {

/// Whether a frame needs the field's second sum, of tints.
struct TintPlan {
    bool varies = false;
    float common = 0.0F; ///< the tint of every blob, unless it varies
};

/// Tints past the last of `count` are all drawn as that one.
TintPlan planTints(const Pose& pose, int count);

} // namespace metablobs
