#include "ui/panels/gallery/thumbnail.h"

#include "core/edit/stencil_edits.h"
#include "core/render/renderer.h"
#include "physics/replay.h"

#include <QDeadlineTimer>

namespace metablobs {
namespace {

/// By then blobs have left their starting places, and have not yet come to rest.
constexpr double tellingSeconds = 1.0;
constexpr int mostMilliseconds = 1000;

} // namespace

QImage renderThumbnail(const Scene& scene, QSize size, const std::stop_token& stop)
{
    const PoseReader read = replay(std::make_shared<const Scene>(scene), stop)();
    const QDeadlineTimer deadline(mostMilliseconds);
    // What plays once may be over by then.
    const FrameRange played = scene.timeline.frames;
    double telling =
        std::min(scene.fps * tellingSeconds,
                 scene.timeline.loop == LoopMode::Once ? played.first + played.count() / 3.0 : HUGE_VAL);
    for (const Blob& blob : scene.blobs) {
        if (blob.kind == BlobKind::Stencil)
            telling = frameWhenWhole(scene, blob).value_or(static_cast<int>(telling));
    }
    int frame = 0;
    while (!scene.opensPaused && frame < telling && !deadline.hasExpired())
        read(++frame);

    // Small canvases keep their own pixels, which are part of their look.
    const QSize own(scene.canvas.width, scene.canvas.height);
    const QSize drawn = own.scaled(own.boundedTo(size * 2), Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage picture;
    Renderer().render(scene, read(frame), fittedView(scene.canvas, drawn.width(), drawn.height()), picture,
                      colorModeOf(scene.look));

    const QSize fitted = drawn.scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1});
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(fitted, Qt::IgnoreAspectRatio,
                fitted.width() > drawn.width() ? Qt::FastTransformation : Qt::SmoothTransformation);
}

} // namespace metablobs
