#include "ui/canvas/viewport.h"

#include "core/base/limits.h"

#include <array>

namespace metablobs {
namespace {

constexpr std::array zoomSteps{1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1.0,  2.0,  3.0,  4.0, 5.0,
                               6.0,      8.0,     12.0,    16.0,    24.0, 32.0, 48.0, 64.0};

} // namespace

void Viewport::setCanvas(const Canvas& canvas)
{
    m_canvas = QSizeF(canvas.width, canvas.height);
    settle();
}

void Viewport::setWidget(QSizeF size, double devicePixelRatio)
{
    m_widget = size.expandedTo({1.0, 1.0});
    m_ratio = devicePixelRatio;
    settle();
}

void Viewport::setWholeSteps(bool whole)
{
    m_wholeSteps = whole;
    settle();
}

void Viewport::fit()
{
    m_fitting = true;
    settle();
}

void Viewport::zoomTo(double zoom, QPointF anchor)
{
    const Vec2 fixed = toCanvas(anchor);
    m_fitting = false;
    m_zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    m_corner = anchor * m_ratio - QPointF(fixed.x, fixed.y) * m_zoom;
    settle();
}

void Viewport::zoomBySteps(int steps, QPointF anchor)
{
    const auto above = std::ranges::upper_bound(zoomSteps, m_zoom) - zoomSteps.begin();
    const auto below = std::ranges::lower_bound(zoomSteps, m_zoom) - zoomSteps.begin() - 1;
    const auto step = steps > 0 ? above + steps - 1 : below + steps + 1;
    zoomTo(zoomSteps[std::clamp<std::ptrdiff_t>(step, 0, std::ssize(zoomSteps) - 1)], anchor);
}

void Viewport::pan(QPointF distance)
{
    m_fitting = false;
    m_corner += distance * m_ratio;
    settle();
}

QPointF Viewport::toWidget(Vec2 canvasPoint) const
{
    return (QPointF(m_corner.toPoint()) + QPointF(canvasPoint.x, canvasPoint.y) * m_zoom) / m_ratio;
}

Vec2 Viewport::toCanvas(QPointF widgetPoint) const
{
    const QPointF point = (widgetPoint * m_ratio - QPointF(m_corner.toPoint())) / m_zoom;
    return {point.x(), point.y()};
}

QRectF Viewport::canvasRect() const
{
    return {toWidget({}), m_canvas * scale()};
}

QRectF Viewport::visibleRect() const
{
    return canvasRect() & QRectF({}, m_widget);
}

View Viewport::screenView() const
{
    const QRectF visible = visibleRect();
    const auto pixels = [this](double size) { return std::clamp(qRound(size * m_ratio), 1, limits::side); };
    return {.width = pixels(visible.width()),
            .height = pixels(visible.height()),
            .scale = m_zoom,
            .origin = toCanvas(visible.topLeft())};
}

QRectF Viewport::rectOf(const View& view) const
{
    return {toWidget(view.origin), QSizeF(view.width, view.height) * (scale() / view.scale)};
}

void Viewport::settle()
{
    const QSizeF room = m_widget * m_ratio;
    if (m_fitting) {
        m_zoom = std::min(room.width() / m_canvas.width(), room.height() / m_canvas.height());
        if (m_wholeSteps && m_zoom > 1.0)
            m_zoom = std::floor(m_zoom);
        const QSizeF spare = (room - m_canvas * m_zoom) / 2.0;
        m_corner = {spare.width(), spare.height()};
        return;
    }
    // Some of the canvas always stays in sight.
    const QSizeF size = m_canvas * m_zoom;
    const QSizeF kept = size.boundedTo(room).boundedTo({48.0, 48.0}) / 2.0;
    m_corner = {std::clamp(m_corner.x(), kept.width() - size.width(), room.width() - kept.width()),
                std::clamp(m_corner.y(), kept.height() - size.height(), room.height() - kept.height())};
}

} // namespace metablobs
