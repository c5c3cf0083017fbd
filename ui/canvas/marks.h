#pragma once

#include <QColor>
#include <QPolygonF>

class QPainter;

/// The marks drawn over the picture. Each has a dark rim, so that it shows on any palette.
namespace metablobs::marks {

constexpr QColor selected{0x5a, 0xd1, 0xff};
constexpr QColor hovered{0xff, 0xff, 0xff, 0xb4};
constexpr QColor guide{0xff, 0xff, 0xff, 0x8c};
constexpr QColor active{0xff, 0xd2, 0x4a};
constexpr QColor danger{0xff, 0x5c, 0x5c};

void drawLine(QPainter& painter, const QPolygonF& points, QColor color, Qt::PenStyle style = Qt::SolidLine);
void drawLoop(QPainter& painter, QPolygonF points, QColor color, Qt::PenStyle style = Qt::SolidLine);
void drawArrow(QPainter& painter, QPointF from, QPointF to, QColor color);
void drawHandle(QPainter& painter, QPointF centre, QColor color, double radius = 4.0);

/// Darkens the picture inside a polygon.
void drawVeil(QPainter& painter, const QPolygonF& polygon);

/// A short text on a dark plate, whose top left corner is at `corner`.
void drawLabel(QPainter& painter, QPointF corner, const QString& text, QColor color = Qt::white);

} // namespace metablobs::marks
