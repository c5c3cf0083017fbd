#pragma once

#include <optional>

namespace metablobs {

/// Frames `first` to `last`, inclusive.
struct FrameRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool contains(int frame) const { return frame >= first && frame <= last; }
    bool operator==(const FrameRange&) const = default;
};

/// The time that colour cycling and plasma run by.
struct Clock {
    int frame = 0;
    std::optional<FrameRange> loop; ///< set when the frame is part of a closed loop

    bool operator==(const Clock&) const = default;
};

/// The frames that have passed for an effect that repeats every `period` frames: `clock.frame`, outside a
/// loop. In a loop the effect is hurried or slowed so that whole periods fit. One that is too slow for
/// that runs there and back at its own pace.
double framesElapsed(const Clock& clock, double period);

} // namespace metablobs
