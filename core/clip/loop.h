#pragma once

#include "core/clip/passage.h"
#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs {

/// Is given a sentence for the user when no good loop exists.
using LoopWarning = std::function<void(const std::string&)>;

/// A reader for the frames `passage.frameAt(0)` to `passage.frameAt(count() - 1)` of the scene's `clip`.
///
/// A loop reads the clip many times and in any order, so that must be cheap: a bake, or a tape.
PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage,
                      const LoopWarning& warn = {});

/// What may change in a search for loop points.
struct LoopPointRules {
    int firstFrame = 0; ///< the earliest start
    bool keepStart = false;
    bool keepLength = false;
    double fps = 60.0;
    std::optional<int> lastOfClip; ///< a range may end here, though the frame after it is another clip's
};

/// Rules that keep `around` inside its own clip, and leave a fresh start where it is.
LoopPointRules loopPointRules(const Scene& scene, FrameRange around, bool keepLength);

/// How many frames a search may move each end of `around` by.
int loopLeeway(FrameRange around, bool keepLength);

/// The range near `around` whose ends match best. It reads no frame past `lastFrame`.
FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame,
                          const LoopPointRules& rules = {});

} // namespace metablobs
