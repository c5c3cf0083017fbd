#include "core/io/export/export.h"

#include "core/io/export/export_job.h"
#include "core/io/export/formats.h"

namespace metablobs {

QString clockText(int seconds)
{
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

void runExport(const Scene& scene, const Clip& clip, const ExportPlan& plan, const ExportWatcher& watcher)
{
    ExportJob job(scene, clip, plan, watcher);
    for (const std::string& notice : colorNotices(scene, plan))
        job.notice(notice);
    formatInfo(plan.settings.format).write(job);
    job.throwIfStopped();
    job.files().commit();
}

} // namespace metablobs
