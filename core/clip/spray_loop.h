#pragma once

#include "core/clip/passage.h"
#include "core/scene/scene.h"

namespace metablobs {

/// Gives the frames of a closed loop, as `looped` reads them, particles that need no blending.
///
/// The loop has the particles that `clip` gives birth to during one lap. Each lives its whole life as it does
/// there, and what it does after the lap's end is shown from the lap's start. Where a fresh start cuts lives
/// short, they fly on as they were, but touch nothing.
PoseReader withWrappedSprays(PoseReader looped, const Scene& scene, const Clip& clip, const Passage& passage);

} // namespace metablobs
