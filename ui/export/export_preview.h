#pragma once

#include "core/io/export/export_plan.h"
#include "ui/widgets/background_work.h"

#include <QImage>
#include <QWidget>

#include <atomic>
#include <memory>

namespace metablobs {

/// Plays the frames of an export over and over, at their own pace, from a thread of its own.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(QWidget* parent);

    /// Starts again only when the frames, their size or their look differ from those being played.
    void play(const std::shared_ptr<const Scene>& scene, const ExportPlan& plan);
    void stop();

    /// The frame on show; null until the first is ready.
    const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Reel {
        std::vector<Segment> segments;
        View view;
        double frameSeconds = 0.0;
        ColorMode colors = ColorMode::Indexed;
        Look look;

        bool operator==(const Reel&) const = default;
    };

    void project(const std::shared_ptr<const Scene>& scene, const Reel& reel, const std::stop_token& stop);
    void handOver(const QImage& picture, const std::stop_token& stop);
    QRectF pictureArea() const;

    Reel m_reel;
    std::optional<Vec2> m_pivot;
    QImage m_picture;
    QString m_failure;
    std::atomic<bool> m_awaited = false; ///< a frame is on its way to the UI thread
    BackgroundWork m_work;               ///< last, so that it ends before the rest goes
};

} // namespace metablobs
