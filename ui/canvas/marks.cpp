#include "ui/canvas/marks.h"

#include <QPaintEngine>
#include <QPainter>

namespace metablobs::marks {
namespace {

constexpr QColor rim{0, 0, 0, 0x64};

} // namespace

void drawLine(QPainter& painter, const QPolygonF& points, QColor color, Qt::PenStyle style)
{
    // A figure may be enlarged, and hairlines would not grow with it.
    if (painter.paintEngine()->type() == QPaintEngine::Picture) {
        for (const QPen& pen : {QPen(rim, 3.0), QPen(color, 1.4, style)}) {
            painter.setPen(pen);
            painter.drawPolyline(points);
        }
        return;
    }
    // A few hairlines side by side. Qt fills a wider pen through its thread pool, many times more slowly.
    const auto stroke = [&](const QPen& pen, std::initializer_list<QPointF> offsets) {
        painter.setPen(pen);
        for (const QPointF offset : offsets)
            painter.drawPolyline(points.translated(offset));
    };
    stroke(QPen(rim, 0.0), {{-1.0, 0.0}, {1.0, 0.0}, {0.0, -1.0}, {0.0, 1.0}});
    stroke(QPen(color, 0.0, style), {{-0.25, -0.25}, {0.25, -0.25}, {0.0, 0.3}});
}

void drawLoop(QPainter& painter, QPolygonF points, QColor color, Qt::PenStyle style)
{
    if (points.isEmpty())
        return;
    points.append(points.first());
    drawLine(painter, points, color, style);
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, QColor color)
{
    QLineF barb(to, from);
    if (barb.length() < 3.0)
        return;
    barb.setLength(std::min(7.0, barb.length()));
    barb.setAngle(barb.angle() + 25.0);
    const QPointF left = barb.p2();
    barb.setAngle(barb.angle() - 50.0);
    drawLine(painter, QPolygonF({from, to, left, to, barb.p2()}), color);
}

void drawHandle(QPainter& painter, QPointF centre, QColor color, double radius)
{
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

void drawVeil(QPainter& painter, const QPolygonF& polygon)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim);
    painter.drawPolygon(polygon);
    painter.setBrush(Qt::NoBrush);
}

void drawLabel(QPainter& painter, QPointF corner, const QString& text, QColor color)
{
    const QRectF plate(corner, painter.fontMetrics().size(0, text) + QSize(14, 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 0xb4));
    painter.drawRoundedRect(plate, 4.0, 4.0);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace metablobs::marks
