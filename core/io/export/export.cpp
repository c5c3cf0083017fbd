#include "core/io/export/export.h"

#include "core/io/export/export_job.h"
#include "core/io/export/formats.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace metablobs {
namespace {

std::string numberingNotice(const QStringList& paths)
{
    return "a % and a d in a name stand for the frame's number, so this writes "
           + std::to_string(paths.size()) + (paths.size() == 1 ? " file, " : " files, from ")
           + QFileInfo(paths.front()).fileName().toStdString()
           + "; for one file of that name, leave out the %";
}

} // namespace

void checkOutputs(const ExportPlan& plan)
{
    if (plan.path == standardOutput)
        return;
    for (const QString& path : outputPaths(plan))
        checkWritable(path);
}

QString clockText(int seconds)
{
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QStringList runExport(const Scene& scene, const Clip& clip, const ExportPlan& plan,
                      const ExportWatcher& watcher)
{
    checkOutputs(plan);
    ExportJob job(scene, clip, plan, watcher);
    if (plan.numbered && isNumberedMidWord(plan.path))
        job.notice(numberingNotice(outputPaths(plan)));
    for (const std::string& notice : colorNotices(scene, plan))
        job.notice(notice);
    formatInfo(plan.settings.format).write(job);
    job.throwIfStopped();
    return job.files().commit();
}

} // namespace metablobs
