#pragma once

#include "core/clip/pose.h"
#include "core/scene/timeline.h"

namespace metablobs {

/// A stretch of the motion, and how it is played.
struct Passage {
    FrameRange frames;
    LoopMode loop = LoopMode::Open;
    int every = 1; ///< keeps one frame in this many

    /// Whether its end is made to lead back to its start.
    bool isLoop() const { return loop == LoopMode::Closed || loop == LoopMode::PingPong; }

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

/// The last frame that carries on the motion of `frames`. It comes before any later fresh start and, when
/// they begin in a range that starts afresh, before any later range.
int lastOfClip(const Timeline& timeline, FrameRange frames);

/// Makes a reader of the passage's frames, on the clock of a loop, from one that takes its steps.
PoseReader readInLap(const Passage& passage, PoseReader byStep);

} // namespace metablobs
