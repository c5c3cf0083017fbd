#pragma once

#include "core/clip/passage.h"

namespace metablobs {

/// Gives the frames of a closed loop, as `looped` reads them, liquid that ends as it begins.
///
/// Nothing fades. Drops go along with the rings that closing the loop has moved, and toward the lap's end
/// each glides to the place of a drop of its start. Where the two differ in number, drops part or run
/// together.
PoseReader withLoopedLiquids(PoseReader looped, const Clip& clip, const Passage& passage);

} // namespace metablobs
