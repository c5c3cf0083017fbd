#pragma once

#include "core/clip/pose.h"

#include <limits>
#include <span>

namespace metablobs {

/// The size of one step, four ways.
struct StepSize {
    double centre = 0.0; ///< the farthest that one moves
    double node = 0.0;   ///< the farthest that one moves
    double area = 0.0;   ///< that changes colour
    double point = 0.0;  ///< the farthest that a point moves
};

/// Blobs that merge or split are left out. Their centres jump though the picture does not, and such a step
/// would excuse any hurry.
StepSize measureStep(const Pose& before, const Pose& after);

/// Each measure's greater value.
StepSize largerOf(StepSize one, StepSize other);

/// How many times as large as `bound` the step is, by whichever of the first three measures passes it most.
double timesOver(StepSize step, StepSize bound);

/// How fast a run of steps goes.
struct Pace {
    StepSize largest;
    double leastArea = std::numeric_limits<double>::infinity();
    double slowestSecond = std::numeric_limits<double>::infinity(); ///< its area
    StepSize fastestSecond;
};

/// A second is `second` steps, and no more than there are. Those of a loop carry on over its seam.
Pace paceOf(std::span<const StepSize> steps, int second, bool looped);

} // namespace metablobs
