#pragma once

#include "ui/timeline/timeline_layout.h"

#include <QAbstractScrollArea>

namespace metablobs {

/// Zooms and scrolls a timeline's layout. It shows every frame until it is zoomed in.
class TimelineViewport : public QAbstractScrollArea {
    Q_OBJECT

public:
    const TimelineLayout& arrangement() const { return m_layout; }

    /// The height that shows every lane.
    int heightForLanes() const;

    /// Keeps `frame` where it is.
    void zoom(double factor, int frame);
    void zoomToFit();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void lanesAdded();

protected:
    explicit TimelineViewport(QWidget* parent);

    void setLanes(std::vector<Lane> lanes);

    /// While it is held, the scale stays, so that what is dragged does not slide from under the pointer.
    void holdScale(bool held);

    /// Scrolls there, and lengthens the timeline if it ends before.
    void revealFrame(int frame);
    void revealItem(TimelineItem item);

    /// The frames that can be scrolled to, from 0.
    int extent() const;

    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingFrameWidth() const;
    void relayout();

    TimelineLayout m_layout;
    std::optional<double> m_frameWidth; ///< none fits the whole extent
    int m_widestTitle = 0;
    int m_revealed = 0;
    bool m_held = false;
};

} // namespace metablobs
