#pragma once

#include "core/base/vec2.h"

#include <QRectF>

class QPainter;
class QPalette;

namespace metablobs {

class Curve;

/// Where t and value lie in a widget, and the drawing that needs nothing else.
struct CurvePlot {
    QRectF area;
    double low = 0.0;  ///< the value at the bottom
    double high = 1.0; ///< and at the top

    QPointF toWidget(Vec2 point) const;
    Vec2 toCurve(QPointF position) const;

    /// Shows all of the curve, always with 0 and 1, and with room to drag beyond them.
    void fit(const Curve& curve);

    void paintGrid(QPainter& painter, const QPalette& palette, bool fine) const;
    void paintThreshold(QPainter& painter, const QPalette& palette, double value, const QString& label) const;
    void paintCurve(QPainter& painter, const QPalette& palette, const Curve& curve) const;
};

} // namespace metablobs
