#pragma once

#include "core/io/export/export_plan.h"

#include <functional>
#include <stop_token>

namespace metablobs {

struct Progress {
    int done = 0;
    int total = 0;
    std::optional<int> secondsLeft; ///< once the pace is known
};

/// Minutes and seconds, as in 12:05.
QString clockText(int seconds);

/// The caller's side of a running export. The functions are called on the exporting thread.
struct ExportWatcher {
    std::stop_token stop;
    std::function<void(const Progress&)> progress = [](const Progress&) {};
    std::function<void(const std::string&)> notice = [](const std::string&) {}; ///< what the format lost
};

/// Throws Error when one of the plan's files plainly cannot be written.
void checkOutputs(const ExportPlan& plan);

/// Writes the plan's files, a frame at a time. They appear together when all are whole: after Error or
/// Cancelled, earlier files are as they were and nothing new is left.
/// Returns their paths, which for a sheet with pages may be fewer than `outputPaths`.
QStringList runExport(const Scene& scene, const Clip& clip, const ExportPlan& plan,
                      const ExportWatcher& watcher = {});

} // namespace metablobs
