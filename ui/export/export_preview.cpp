#include "ui/export/export_preview.h"

#include "core/base/cancellation.h"
#include "core/io/pose_tape.h"
#include "core/render/renderer.h"
#include "physics/replay.h"
#include "ui/widgets/style.h"

#include <QPainter>

#include <condition_variable>

namespace metablobs {
namespace {

/// Keeps a steady pace, and lets time slip when frames take too long.
class Metronome {
public:
    explicit Metronome(double seconds)
        : m_beat(std::chrono::duration_cast<Time::duration>(std::chrono::duration<double>(seconds)))
    {
    }

    void awaitBeat(const std::stop_token& stop)
    {
        m_next = std::max(m_next + m_beat, Time::now());
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, stop, m_next, [] { return false; });
        throwIfStopped(stop);
    }

private:
    using Time = std::chrono::steady_clock;

    Time::duration m_beat;
    Time::time_point m_next = Time::now();
};

/// A large export is previewed at a size that is quick to draw.
View previewView(const View& view)
{
    constexpr double longestSide = 640.0;
    const double shrink = std::min(1.0, longestSide / std::max(view.width, view.height));
    const auto shrunk = [shrink](int side) {
        return std::max(1, static_cast<int>(std::lround(side * shrink)));
    };
    return {shrunk(view.width), shrunk(view.height), view.scale * shrink, view.origin};
}

void drawPivot(QPainter& painter, QPointF at)
{
    constexpr double arm = 6.0;
    for (const QPen& pen : {QPen(Qt::black, 3.0), QPen(Qt::white, 1.0)}) {
        painter.setPen(pen);
        painter.drawLine(at - QPointF(arm, 0.0), at + QPointF(arm, 0.0));
        painter.drawLine(at - QPointF(0.0, arm), at + QPointF(0.0, arm));
    }
}

} // namespace

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setToolTip(tr("The frames that will be exported, at their own pace."));
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_work, &BackgroundWork::failed, this, [this](const QString& reason) {
        m_failure = reason;
        m_picture = {};
        update();
    });
}

void ExportPreview::play(const std::shared_ptr<const Scene>& scene, const ExportPlan& plan)
{
    m_pivot =
        plan.settings.format == ExportFormat::Sheet ? std::optional(plan.settings.sheet.pivot) : std::nullopt;
    update();
    const Reel reel{plan.segments, previewView(plan.view), plan.frameSeconds, plan.colorMode(), scene->look};
    if (reel == m_reel)
        return;
    stop();
    m_reel = reel;
    m_work.add([this, scene, reel](const std::stop_token& stopped) {
        project(scene, reel, stopped);
        return [] {};
    });
}

void ExportPreview::stop()
{
    m_work.cancel();
    m_reel = {};
    m_failure.clear();
}

void ExportPreview::project(const std::shared_ptr<const Scene>& scene, const Reel& reel,
                            const std::stop_token& stop)
{
    m_awaited = false;
    const Clip clip = replay(scene, stop);
    std::vector<PoseReader> readers;
    for (const Segment& segment : reel.segments)
        readers.push_back(readTaped(*scene, clip, segment.passage));

    Renderer renderer;
    QImage picture;
    const auto showStep = [&](std::size_t segment, int step) {
        renderer.render(*scene, readers[segment](reel.segments[segment].passage.frameAt(step)), reel.view,
                        picture, reel.colors);
        handOver(picture, stop);
    };
    if (readers.size() == 1 && reel.segments.front().passage.count() == 1)
        return showStep(0, 0);

    // The metronome ends this, by throwing Cancelled.
    Metronome metronome(reel.frameSeconds);
    for (std::size_t segment = 0;; segment = (segment + 1) % readers.size()) {
        for (int step = 0; step < reel.segments[segment].passage.count(); ++step) {
            if (!m_awaited) // else the UI thread has yet to show the frame before
                showStep(segment, step);
            metronome.awaitBeat(stop);
        }
    }
}

void ExportPreview::handOver(const QImage& picture, const std::stop_token& stop)
{
    m_awaited = true;
    m_work.report(stop, [this, picture] {
        m_awaited = false;
        m_picture = picture;
        update();
    });
}

QRectF ExportPreview::pictureArea() const
{
    constexpr double margin = 8.0;
    const double ratio = devicePixelRatioF();
    double zoom = std::min((width() - margin) / m_picture.width(), (height() - margin) / m_picture.height());
    if (zoom * ratio >= 2.0)
        zoom = std::floor(zoom * ratio) / ratio; // pixel art wants even pixels
    const QSizeF size = QSizeF(m_picture.size()) * zoom;
    return {QPointF(std::floor((width() - size.width()) / 2.0), std::floor((height() - size.height()) / 2.0)),
            size};
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_picture.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_failure.isEmpty() ? tr("Simulating…") : m_failure);
        return;
    }
    const QRectF area = pictureArea();
    painter.fillRect(area, checkerboard());
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          area.width() * devicePixelRatioF() < 2 * m_picture.width());
    painter.drawImage(area, m_picture);
    if (m_pivot)
        drawPivot(painter, area.topLeft() + QPointF(m_pivot->x * area.width(), m_pivot->y * area.height()));
}

} // namespace metablobs
