#include "core/io/export/export_job.h"
#include "core/io/export/writers.h"
#include "core/io/height_map.h"

namespace metablobs {

void writeHeightMap(ExportJob& job)
{
    // Repeating each sample would build terraces, so a larger scale samples the field more finely.
    const ExportPlan& plan = job.plan();
    const View view{.width = plan.size.width(),
                    .height = plan.size.height(),
                    .scale = plan.view.scale * plan.settings.scale,
                    .origin = plan.view.origin};
    HeightSpan span;
    bool rescaled = false;
    job.writeEachShot([&](const Shot& shot, Output& output) {
        const HeightSpan before = span;
        output.write(encodeHeightMap(job.scene(), shot.pose, view, span));
        rescaled = rescaled || (shot.index > 0 && span != before);
    });
    if (rescaled)
        job.notice(
            "the field leaves 0 to 255, so the frames differ in the levels of black and white, which each "
            "file records; lower the weights for one scale");
}

} // namespace metablobs
