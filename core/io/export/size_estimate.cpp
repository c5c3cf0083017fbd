#include "core/io/export/size_estimate.h"

#include "core/io/export/export.h"

#include <QDir>
#include <QTemporaryDir>

namespace metablobs {

qint64 estimateSize(const Scene& scene, const Clip& clip, const ExportPlan& plan, const std::stop_token& stop)
{
    const Passage& passage = plan.segments.front().passage;
    const auto bytesOf = [&](int frames) {
        const QTemporaryDir folder;
        if (!folder.isValid())
            throw Error(QDir::tempPath().toStdString(), folder.errorString().toStdString());
        ExportPlan sample = plan;
        sample.path = folder.filePath(QFileInfo(plan.path).fileName());
        if (frames < plan.frameCount) {
            const int first = passage.frames.first + passage.frames.count() / 2;
            sample.segments = {
                {.passage = {{first, first + (frames - 1) * passage.every}, LoopMode::Open, passage.every}}};
            sample.part.reset();
            sample.frameCount = frames;
        }
        qint64 bytes = 0;
        for (const QString& path : runExport(scene, clip, sample, {stop}))
            bytes += QFileInfo(path).size();
        return bytes;
    };
    // Headers and a video's key frame are paid for once, which a single frame tells apart from the rest.
    constexpr int sampled = 13;
    if (plan.frameCount <= sampled)
        return bytesOf(plan.frameCount);
    const qint64 first = bytesOf(1);
    return first + std::max<qint64>(0, bytesOf(sampled) - first) * (plan.frameCount - 1) / (sampled - 1);
}

} // namespace metablobs
