#include "ui/timeline/timeline_viewport.h"

#include "core/base/limits.h"
#include "ui/widgets/style.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace metablobs {

TimelineViewport::TimelineViewport(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    horizontalScrollBar()->setAccessibleName(tr("Frames"));
    verticalScrollBar()->setAccessibleName(tr("Lanes"));
}

QSize TimelineViewport::sizeHint() const
{
    return {30 * fontMetrics().height(), 5 * (fontMetrics().height() + 2) + 2};
}

QSize TimelineViewport::minimumSizeHint() const
{
    return {10 * fontMetrics().height(), 3 * (fontMetrics().height() + 2) + 2};
}

void TimelineViewport::setLanes(std::vector<Lane> lanes)
{
    constexpr std::size_t mostMeasured = 200;
    const bool grew = lanes.size() > m_layout.lanes.size();
    m_layout.lanes = std::move(lanes);
    const QFontMetrics metrics(smallFont(font()));
    m_widestTitle = 0;
    for (const Lane& lane : std::span(m_layout.lanes).first(std::min(m_layout.lanes.size(), mostMeasured)))
        m_widestTitle = std::max(m_widestTitle, metrics.horizontalAdvance(lane.title) + 1);
    relayout();
    if (grew)
        emit lanesAdded();
}

int TimelineViewport::heightForLanes() const
{
    return static_cast<int>(static_cast<double>(m_layout.lanes.size() + 1) * m_layout.laneHeight) + 2;
}

void TimelineViewport::holdScale(bool held)
{
    m_held = held;
    relayout();
}

int TimelineViewport::extent() const
{
    // The room after the last item lets it be dragged longer.
    const int last = m_layout.lastFrame();
    return std::min(std::max(last + last / 8 + 10, m_revealed), limits::frame) + 1;
}

double TimelineViewport::fittingFrameWidth() const
{
    return std::max(1.0, m_layout.size.width() - m_layout.gutter) / extent();
}

void TimelineViewport::relayout()
{
    m_layout.size = viewport()->size();
    const int narrowest = fontMetrics().horizontalAdvance(tr("Frame %1").arg(88888));
    m_layout.gutter = std::clamp(m_widestTitle, narrowest, 2 * narrowest) + panelMargin + 6;
    m_layout.laneHeight = fontMetrics().height() + 2;
    if (m_frameWidth && *m_frameWidth <= fittingFrameWidth())
        m_frameWidth.reset();
    if (!m_held) {
        m_layout.frameWidth = m_frameWidth.value_or(fittingFrameWidth());
        horizontalScrollBar()->setPageStep(m_layout.visibleFrames());
        horizontalScrollBar()->setSingleStep(std::max(1, m_layout.visibleFrames() / 30));
        horizontalScrollBar()->setMaximum(m_frameWidth ? std::max(0, extent() - m_layout.visibleFrames())
                                                       : 0);
        verticalScrollBar()->setPageStep(m_layout.visibleLanes());
        verticalScrollBar()->setMaximum(
            std::max(0, static_cast<int>(m_layout.lanes.size()) - m_layout.visibleLanes()));
    }
    viewport()->update();
}

void TimelineViewport::zoom(double factor, int frame)
{
    constexpr double widestFrame = 48.0;
    const double offset = m_layout.xOf(frame) - m_layout.gutter;
    m_frameWidth = std::min(m_layout.frameWidth * factor, widestFrame);
    relayout();
    horizontalScrollBar()->setValue(frame - qRound(offset / m_layout.frameWidth));
}

void TimelineViewport::zoomToFit()
{
    m_frameWidth.reset();
    relayout();
}

void TimelineViewport::revealFrame(int frame)
{
    if (std::max(frame, std::exchange(m_revealed, frame)) >= m_layout.lastFrame())
        relayout();
    const int visible = m_layout.visibleFrames();
    if (frame < m_layout.firstFrame || frame >= m_layout.firstFrame + visible)
        horizontalScrollBar()->setValue(frame - visible / 8);
}

void TimelineViewport::revealItem(TimelineItem item)
{
    const int lane = m_layout.laneOf(item);
    if (lane < 0)
        return;
    verticalScrollBar()->setValue(std::clamp(m_layout.firstLane, lane - m_layout.visibleLanes() + 1, lane));
    const QRectF bar = m_layout.itemRect(item);
    if (bar.right() < m_layout.gutter || bar.left() > m_layout.size.width())
        revealFrame(std::ranges::find(m_layout.lanes[lane].entries, item, &Lane::Entry::item)->frames.first);
}

void TimelineViewport::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

void TimelineViewport::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_layout.firstFrame = horizontalScrollBar()->value();
    m_layout.firstLane = verticalScrollBar()->value();
    viewport()->update();
}

void TimelineViewport::wheelEvent(QWheelEvent* event)
{
    // Without lanes to scroll through, the wheel is free to zoom.
    const QPoint turn = event->angleDelta();
    const bool upright = std::abs(turn.y()) > std::abs(turn.x());
    if (event->modifiers() & Qt::ShiftModifier)
        horizontalScrollBar()->setValue(m_layout.firstFrame
                                        - (turn.x() + turn.y()) * horizontalScrollBar()->singleStep() / 40);
    else if (upright && (event->modifiers() & Qt::ControlModifier || verticalScrollBar()->maximum() == 0))
        zoom(std::pow(1.25, turn.y() / 120.0), m_layout.frameAt(event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace metablobs
