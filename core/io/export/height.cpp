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
    job.writeEachShot([&](const Shot& shot, Output& output) {
        output.write(encodeHeightMap(job.scene(), shot.pose, view));
    });
}

} // namespace metablobs
