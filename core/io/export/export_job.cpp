#include "core/io/export/export_job.h"

#include "core/base/cancellation.h"
#include "core/base/error.h"
#include "core/io/pose_tape.h"

#include <algorithm>

namespace metablobs {
namespace {

template <typename Pixel>
void enlargePixels(const QImage& source, int scale, QImage& target)
{
    if (target.size() != source.size() * scale)
        target = QImage(source.size() * scale, source.format());
    if (target.isNull())
        throw std::bad_alloc();
    target.setColorTable(source.colorTable());
    for (int y = 0; y < source.height(); ++y) {
        const auto* from = reinterpret_cast<const Pixel*>(source.constScanLine(y));
        auto* row = reinterpret_cast<Pixel*>(target.scanLine(y * scale));
        for (int x = 0; x < source.width(); ++x)
            std::fill_n(row + x * scale, scale, from[x]);
        for (int repeat = 1; repeat < scale; ++repeat)
            std::copy_n(row, target.width(), reinterpret_cast<Pixel*>(target.scanLine(y * scale + repeat)));
    }
}

} // namespace

ExportJob::ExportJob(const Scene& scene, const Clip& clip, const ExportPlan& plan,
                     const ExportWatcher& watcher)
    : m_scene(scene), m_clip(clip), m_plan(plan), m_watcher(watcher)
{
}

void ExportJob::forEachShot(FunctionRef<void(const Shot&)> visit)
{
    int index = 0;
    const LoopWarning warn = [this, firstPass = m_done == 0](const std::string& warning) {
        if (firstPass)
            notice(warning);
    };
    for (const Segment& segment : m_plan.segments) {
        const FrameRange steps = m_plan.stepsOf(segment);
        if (steps.count() == 0)
            continue;
        const PoseReader read = readTaped(m_scene, m_clip, segment.passage, warn);
        for (int step = steps.first; step <= steps.last; ++step) {
            throwIfStopped();
            const int frame = segment.passage.frameAt(step);
            visit({read(frame), index++, frame});
            reportShot();
        }
    }
}

void ExportJob::writeEachShot(FunctionRef<void(const Shot&, Output&)> write)
{
    if (m_plan.numbered) {
        forEachShot([&](const Shot& shot) {
            Output output(m_files, numberedPath(m_plan.path, shot.frame));
            write(shot, output);
            output.finish();
        });
        return;
    }
    Output output(m_files, m_plan.path);
    forEachShot([&](const Shot& shot) { write(shot, output); });
    output.finish();
}

const QImage& ExportJob::picture(const Pose& pose)
{
    within(m_plan.path.toStdString(),
           [&] { m_renderer.render(m_scene, pose, m_plan.view, m_rendered, m_plan.colorMode()); });
    if (m_plan.settings.scale == 1)
        return m_rendered;
    (m_plan.smooth ? enlargePixels<QRgb> : enlargePixels<uchar>)(m_rendered, m_plan.settings.scale,
                                                                 m_enlarged);
    return m_enlarged;
}

QImage ExportJob::trueColorPicture(const Pose& pose)
{
    QImage argb = picture(pose).convertToFormat(QImage::Format_ARGB32);
    if (argb.isNull())
        throw std::bad_alloc();
    return argb;
}

std::int64_t ExportJob::startOf(int index, double ticksPerSecond) const
{
    return std::llround(index * m_plan.frameSeconds * ticksPerSecond);
}

void ExportJob::throwIfStopped() const
{
    metablobs::throwIfStopped(m_watcher.stop);
}

void ExportJob::reportShot()
{
    // The first frame is left out of the pace: it also paid for the run-up to the range.
    constexpr qint64 settlingMilliseconds = 500;
    Progress progress{.done = ++m_done, .total = m_plan.frameCount * m_passes};
    if (m_done == 1) {
        m_sinceFirstShot.start();
    } else if (const qint64 elapsed = m_sinceFirstShot.elapsed(); elapsed >= settlingMilliseconds) {
        const qint64 left = elapsed * (progress.total - m_done) / (m_done - 1);
        progress.secondsLeft = static_cast<int>((left + 999) / 1000);
    }
    m_watcher.progress(progress);
}

int clearIndexOf(const QImage& picture)
{
    for (int index = 0; index < picture.colorCount(); ++index) {
        if (qAlpha(picture.color(index)) == 0)
            return index;
    }
    return -1;
}

} // namespace metablobs
