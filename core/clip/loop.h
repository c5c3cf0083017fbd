#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs {

/// A stretch of the motion, and how it is played.
struct Passage {
    FrameRange frames;
    LoopMode loop = LoopMode::Open;
    int every = 1; ///< keeps one frame in this many

    /// The frames that are played. Closing a loop keeps their number; ping-pong adds the way back.
    int count() const;

    /// The number of the frame that is played after `step` others. A ping-pong counts on past its turn.
    int frameAt(int step) const { return frames.first + step * every; }

    /// The steps whose frames are in `range`. Their count may be 0.
    FrameRange stepsWithin(FrameRange range) const;

    /// The frame of the motion that lies behind `frame`: itself, but on a ping-pong's way back.
    int sourceOf(int frame) const;

    bool operator==(const Passage&) const = default;
};

/// A reader for the frames `passage.frameAt(0)` to `passage.frameAt(count() - 1)` of the scene's `clip`.
///
/// Opening a closed loop reads the range a few times, and up to its length again beyond it. After that a
/// frame costs at most two of the clip's, in any order. Memory does not grow with the range.
PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage);

/// The range near `around` whose ends match best. It reads no frame past `lastFrame`.
FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame);

} // namespace metablobs
