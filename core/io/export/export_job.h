#pragma once

#include "core/base/function_ref.h"
#include "core/io/export/export.h"
#include "core/io/export/output.h"
#include "core/render/renderer.h"

#include <QElapsedTimer>

namespace metablobs {

/// One frame of an export.
struct Shot {
    const Pose& pose;
    int index = 0; ///< its place in the export, from 0
    int frame = 0; ///< its number in the scene
};

/// What a format's writer works with: the frames, the files, and a line back to the caller.
class ExportJob {
public:
    /// All four must outlive the job.
    ExportJob(const Scene& scene, const Clip& clip, const ExportPlan& plan, const ExportWatcher& watcher);

    const Scene& scene() const { return m_scene; }
    const ExportPlan& plan() const { return m_plan; }
    StagedFiles& files() { return m_files; }

    /// Goes through the frames once, reporting progress. Throws Cancelled when a stop is requested.
    void forEachShot(FunctionRef<void(const Shot&)> visit);

    /// Lets progress allow for a writer that goes through the frames more than once.
    void expectPasses(int passes) { m_passes = passes; }

    /// For formats without a header for the whole: a file to each frame when the path is numbered,
    /// else one frame after another.
    void writeEachShot(FunctionRef<void(const Shot&, Output&)> write);

    /// The frame, enlarged as planned: ARGB32 with straight alpha when the plan is smooth, else Indexed8.
    /// The reference lasts until the next call.
    const QImage& picture(const Pose& pose);

    /// The same frame, always as ARGB32.
    QImage trueColorPicture(const Pose& pose);

    /// When frame `index` starts, in whole ticks. Differences of these never drift from the true time.
    std::int64_t startOf(int index, double ticksPerSecond) const;

    void notice(const std::string& message) const { m_watcher.notice(message); }
    void throwIfStopped() const;

private:
    void reportShot();

    const Scene& m_scene;
    const Clip& m_clip;
    const ExportPlan& m_plan;
    const ExportWatcher& m_watcher;
    StagedFiles m_files;
    Renderer m_renderer;
    QImage m_rendered;
    QImage m_enlarged;
    int m_passes = 1;
    int m_done = 0;
    QElapsedTimer m_sinceFirstShot;
};

/// The lowest index whose colour is clear; -1 when there is none.
int clearIndexOf(const QImage& picture);

} // namespace metablobs
