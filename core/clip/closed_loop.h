#pragma once

#include "core/clip/loop.h"

namespace metablobs {

/// Gives the poses of `passage`, by step, with its end blended into its start. Their clocks mean nothing.
///
/// Several bridges across the gap are tried, and the one that alters the motion least is taken, provided
/// that the step from the last frame to the first is no larger than the others, that none is much larger
/// than the largest of the open range, and that the motion never stands still.
PoseReader closeLoop(const Scene& scene, const Clip& clip, const Passage& passage);

} // namespace metablobs
