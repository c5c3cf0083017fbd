#pragma once

#include "core/clip/passage.h"
#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs {

/// A reader for the frames `passage.frameAt(0)` to `passage.frameAt(count() - 1)` of the scene's `clip`.
///
/// A loop reads the clip many times and in any order, so that must be cheap: a bake, or a tape.
PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage);

/// The range near `around` whose ends match best. It reads no frame past `lastFrame`.
FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame);

} // namespace metablobs
