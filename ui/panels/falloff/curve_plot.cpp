#include "ui/panels/falloff/curve_plot.h"

#include "core/geometry/falloff/curve.h"
#include "ui/widgets/style.h"

#include <QPainter>
#include <QPalette>

namespace metablobs {
namespace {

/// The curve just inside t = 1, where the field cuts it to 0.
double valueWithin(const Curve& curve, double t)
{
    return curve(std::min(t, 1.0 - 1e-9));
}

} // namespace

QPointF CurvePlot::toWidget(Vec2 point) const
{
    return {area.left() + point.x * area.width(),
            area.bottom() - (point.y - low) / (high - low) * area.height()};
}

Vec2 CurvePlot::toCurve(QPointF position) const
{
    return {(position.x() - area.left()) / area.width(),
            low + (area.bottom() - position.y()) / area.height() * (high - low)};
}

void CurvePlot::fit(const Curve& curve)
{
    constexpr int samples = 1000;
    low = 0.0;
    high = 1.0;
    for (int i = 0; i <= samples; ++i) {
        const double value = valueWithin(curve, static_cast<double>(i) / samples);
        low = std::min(low, value);
        high = std::max(high, value);
    }
    const double room = 0.1 * (high - low);
    low -= room;
    high += room;
}

void CurvePlot::paintGrid(QPainter& painter, const QPalette& palette, bool fine) const
{
    const auto rule = [&](Vec2 from, Vec2 to, double opacity) {
        painter.setPen(faded(palette.text().color(), opacity));
        painter.drawLine(toWidget(from).toPoint(), toWidget(to).toPoint());
    };
    const int parts = fine ? 20 : 4;
    for (int part = 0; part <= parts; ++part) {
        const double t = static_cast<double>(part) / parts;
        rule({t, low}, {t, high}, part * 4 % parts == 0 ? 0.12 : 0.05);
    }
    const int rowsToOne = high - low > 4.0 ? 1 : high - low > 2.0 ? 4 : parts;
    for (auto row = static_cast<int>(std::ceil(low * rowsToOne)); row <= high * rowsToOne; ++row) {
        const double value = static_cast<double>(row) / rowsToOne;
        rule({0.0, value}, {1.0, value},
             row == 0 || row == rowsToOne ? 0.35
             : row * 4 % rowsToOne == 0   ? 0.12
                                          : 0.05);
    }
    painter.setPen(dimTextColor(palette));
    painter.drawText(toWidget({0.0, 0.0}) + QPointF(3.0, -3.0), "0");
    painter.drawText(toWidget({1.0, 1.0}) + QPointF(-9.0, painter.fontMetrics().ascent()), "1");
}

void CurvePlot::paintThreshold(QPainter& painter, const QPalette& palette, double value,
                               const QString& label) const
{
    const QPoint left = toWidget({0.0, std::clamp(value, low, high)}).toPoint();
    const int right = qRound(area.right());
    painter.setPen(QPen(dimTextColor(palette), 1.0, Qt::DashLine));
    if (value >= low && value <= high)
        painter.drawLine(left, QPoint(right, left.y()));
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(right - 3 - metrics.horizontalAdvance(label), std::max(left.y() - 3, metrics.height()),
                     label);
}

void CurvePlot::paintCurve(QPainter& painter, const QPalette& palette, const Curve& curve) const
{
    const int samples = std::max(2, qRound(2.0 * area.width()));
    QPolygonF line;
    for (int i = 0; i <= samples; ++i) {
        const double t = static_cast<double>(i) / samples;
        line << toWidget({t, valueWithin(curve, t)});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette.highlight().color(), 0.18));
    painter.drawPolygon(QPolygonF(line) << toWidget({1.0, 0.0}) << toWidget({0.0, 0.0}));
    painter.setPen(QPen(palette.highlight(), 2.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace metablobs
