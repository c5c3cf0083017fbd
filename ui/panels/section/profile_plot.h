#pragma once

#include "ui/panels/section/profile.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace metablobs {

/// The levels that a plot spans.
struct LevelSpan {
    double low = 0.0;
    double high = 0.0;
};

/// A span that holds the profile. It is `shown` for as long as that suits, so the axis rarely moves.
LevelSpan spanFor(const FieldProfile& profile, LevelSpan shown);

/// The values at one place, as plain text.
QString profileReadout(const FieldProfile& profile, int place);

/// Draws a profile with its axes, and a legend or the values at one place.
class ProfilePlot {
public:
    ProfilePlot(const FieldProfile& profile, LevelSpan span, const QRectF& area, const QFont& font,
                const QPalette& palette);

    int placeAt(double x) const;

    /// `cursor` is a place, or -1.
    void paint(QPainter& painter, int cursor) const;

private:
    QPointF pointOf(int place, double level) const;
    QPolygonF curveOf(const std::vector<double>& levels) const;
    QColor colorOf(const FieldProfile::Part& part) const;
    void paintAxes(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    void paintCursor(QPainter& painter, int place) const;
    void paintLegend(QPainter& painter, int cursor) const;

    const FieldProfile& m_profile;
    LevelSpan m_span;
    QFont m_font;
    QPalette m_palette;
    double m_line; ///< the height of a line of text
    QRectF m_legend;
    QRectF m_graph;
};

} // namespace metablobs
