#pragma once

#include "core/clip/loop_steps.h"
#include "core/clip/pace.h"

namespace metablobs {

enum class BridgeKind {
    /// The loop opens with the frames that follow its end, and blends from them to its own. Both
    /// motions are real, so nothing slows down, and one that already repeats is left as it is.
    RunOn,
    /// The loop's last frames steer for its first pose, and arrive moving as that pose does.
    Homeward,
    /// The same without the run-up. Over the whole range it cannot fail the bound on a step: with
    /// a share s(u), a step is at most 1 - s + u s' times the largest, which peaks at 1.26.
    Straight,
    /// Whole blobs travel from one pose to the other, whatever each holds.
    Glide,
};

/// One way across the gap between a range's end and its start. Step 0 follows the last.
class Bridge {
public:
    enum class Readiness { Pending, Ready, Unfit };

    virtual ~Bridge() = default;

    /// About one frame's worth of work. Nothing below may be asked until it is ready.
    virtual Readiness prepare(LoopSteps& steps) = 0;

    /// Whether the blobs at that step are not the open range's.
    virtual bool alters(int step) const = 0;

    /// The size of the step that leads to `step`, fastest in rising order.
    virtual StepSize measure(int step, LoopSteps& steps) = 0;

    /// Gives the closed loop's blobs by step. `steps` has the motion that was prepared, but what its blobs
    /// emit may differ; the reader keeps it.
    virtual PoseReader open(std::shared_ptr<LoopSteps> steps) const = 0;
};

} // namespace metablobs
