#pragma once

#include "core/scene/pose.h"
#include "core/scene/timeline.h"

namespace metablobs {

/// A reader for the frames of `range`, made seamless as `mode` says, with the same number of frames.
PoseReader readLooped(const Clip& clip, FrameRange range, LoopMode mode);

/// The range near `around` whose ends match best. It reads no frame past `lastFrame`.
FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame);

} // namespace metablobs
