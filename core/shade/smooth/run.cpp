#include "core/shade/smooth/run.h"

namespace metablobs {

void paintRuns(const RunPlan& plan, const FieldStrip& strip, FunctionRef<void(Run&)> paint)
{
    Run run{.strip = &strip};
    for (run.row = 0; run.row < strip.level.height; ++run.row) {
        for (run.left = 0; run.left < strip.level.width; run.left += Run::longest) {
            run.count = std::min(Run::longest, strip.level.width - run.left);
            if (plan.startsBare && isBare(plan, run)) {
                std::copy_n(plan.ground.row(run.y()) + run.left, run.count,
                            plan.pixels.row(run.y()) + run.left);
                continue;
            }
            measureRun(plan, run);
            paint(run);
            finishRun(plan, run);
        }
    }
}

} // namespace metablobs
