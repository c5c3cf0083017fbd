#pragma once

#include "core/base/clock.h"

#include <vector>

namespace metablobs {

/// What closing a range did to it.
struct LoopReport {
    enum class Flaw {
        None,
        Slows,   ///< below half the open range's pace
        Hurries, ///< with a step well over the open range's largest, or a seam that stands out
    };

    FrameRange frames;
    std::vector<FrameRange> altered; ///< in rising order
    Flaw flaw = Flaw::None;

    bool operator==(const LoopReport&) const = default;
};

} // namespace metablobs
