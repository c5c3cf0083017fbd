#include "core/io/export/sheet/sheet_data.h"
#include "core/io/export/sheet/sheet_files.h"
#include "core/io/export/sheet/sheet_picture.h"
#include "core/io/export/sheet/sprite_frames.h"
#include "core/io/export/writers.h"

namespace metablobs {

void writeSheet(ExportJob& job)
{
    const SheetPlan sheet = planSheet(job);
    for (const std::string& notice : sheetNotices(job.scene(), job.plan(), sheet))
        job.notice(notice);

    SheetPictures pictures(job, sheet);
    SheetData data(job, sheet);
    job.forEachShot([&](const Shot& shot) {
        pictures.add(shot);
        data.add(shot);
    });
    data.finish();
    if (const QString path = spriteFramesPath(job.plan()); !path.isEmpty()) {
        Output output(job.files(), path);
        output.write(formatSpriteFrames(job.plan(), sheet));
        output.finish();
    }
    if (const std::optional<std::string> cutOff = pictures.edges().notice())
        job.notice(*cutOff);
    if (!pictures.isExact())
        job.notice(
            "a sheet has one palette, so colours that the first frame lacks became the nearest that it has");
}

} // namespace metablobs
