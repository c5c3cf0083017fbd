#include "ui/panels/section/profile_plot.h"

#include "core/base/number_text.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace metablobs {
namespace {

QString levelText(double level)
{
    return QString::number(std::abs(level) < 0.05 ? 0.0 : level, 'f', 1);
}

QString placeText(Vec2 place)
{
    return QString::fromStdString('(' + toText(place.x, 2) + ", " + toText(place.y, 2) + ')');
}

} // namespace

LevelSpan spanFor(const FieldProfile& profile, LevelSpan shown)
{
    // An unbounded point's spike would flatten everything else.
    constexpr double widest = 2048.0;
    LevelSpan needed{0.0, 255.0};
    const auto include = [&](const std::vector<double>& levels) {
        const auto [low, high] = std::ranges::minmax(levels);
        needed = {std::clamp(low, -widest, needed.low), std::clamp(high, needed.high, widest)};
    };
    include(profile.sum);
    for (const FieldProfile::Part& part : profile.parts)
        include(part.levels);

    const bool holds = shown.low <= needed.low && shown.high >= needed.high;
    if (holds && shown.high - shown.low < 3.0 * (needed.high - needed.low))
        return shown;
    return {std::floor(needed.low / 64.0) * 64.0, std::ceil(needed.high / 64.0 + 0.1) * 64.0};
}

QString profileReadout(const FieldProfile& profile, int place)
{
    QString text =
        QObject::tr("%1: sum %2").arg(placeText(profile.places[place]), levelText(profile.sum[place]));
    for (const FieldProfile::Part& part : profile.parts) {
        if (part.levels[place] != 0.0)
            text += ", " + part.name + ' ' + levelText(part.levels[place]);
    }
    return text;
}

ProfilePlot::ProfilePlot(const FieldProfile& profile, LevelSpan span, const QRectF& area, const QFont& font,
                         const QPalette& palette)
    : m_profile(profile), m_span(span), m_font(smallFont(font)), m_palette(palette),
      m_line(QFontMetricsF(m_font).height())
{
    // A narrow plot gives the legend two lines.
    const double legendHeight = (area.width() < 36.0 * m_line ? 2.0 : 1.0) * m_line;
    m_legend = {area.left() + panelMargin, area.top() + 3.0, area.width() - 2.0 * panelMargin, legendHeight};
    m_graph = area.adjusted(QFontMetricsF(m_font).horizontalAdvance("-000") + 10.0, legendHeight + 9.0, -10.0,
                            -m_line - 4.0);
}

int ProfilePlot::placeAt(double x) const
{
    const double share = std::clamp((x - m_graph.left()) / std::max(1.0, m_graph.width()), 0.0, 1.0);
    return qRound(share * static_cast<double>(m_profile.places.size() - 1));
}

QPointF ProfilePlot::pointOf(int place, double level) const
{
    const double height = std::clamp((level - m_span.low) / (m_span.high - m_span.low), 0.0, 1.0);
    return {m_graph.left() + m_graph.width() * place / static_cast<double>(m_profile.places.size() - 1),
            m_graph.bottom() - m_graph.height() * height};
}

QPolygonF ProfilePlot::curveOf(const std::vector<double>& levels) const
{
    QPolygonF curve;
    for (int place = 0; place < std::ssize(levels); ++place)
        curve << pointOf(place, levels[place]);
    return curve;
}

QColor ProfilePlot::colorOf(const FieldProfile::Part& part) const
{
    return part.colorOn(m_palette.base().color());
}

void ProfilePlot::paint(QPainter& painter, int cursor) const
{
    if (m_graph.width() < 1.0 || m_graph.height() < 1.0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    paintAxes(painter);
    paintCurves(painter);
    if (cursor >= 0)
        paintCursor(painter, cursor);
    paintLegend(painter, cursor);
}

void ProfilePlot::paintAxes(QPainter& painter) const
{
    const auto mark = [&](const QLineF& line, bool strong, const QRectF& room, Qt::Alignment alignment,
                          const QString& text) {
        painter.setPen(faded(m_palette.text().color(), strong ? 0.45 : 0.1));
        painter.drawLine(line);
        painter.setPen(dimTextColor(m_palette));
        painter.drawText(room, static_cast<int>(alignment), text);
    };

    int levelStep = 32;
    while (levelStep * m_graph.height() / (m_span.high - m_span.low) < 1.3 * m_line)
        levelStep *= 2;
    for (int level = static_cast<int>(m_span.low) / levelStep * levelStep; level <= m_span.high;
         level += levelStep) {
        const double y = std::floor(pointOf(0, level).y()) + 0.5;
        mark({m_graph.left(), y, m_graph.right(), y}, level == 0,
             {m_graph.left() - 64.0, y - m_line, 60.0, 2.0 * m_line}, Qt::AlignRight | Qt::AlignVCenter,
             QString::number(level));
    }

    const double scale = m_graph.width() / m_profile.length();
    const double step = roundStepOver(3.5 * m_line / scale);
    for (int tick = 0; tick * step <= m_profile.length(); ++tick) {
        const double x = std::floor(m_graph.left() + tick * step * scale) + 0.5;
        mark({x, m_graph.top(), x, m_graph.bottom()}, tick == 0,
             {tick == 0 ? x : x - 40.0, m_graph.bottom() + 2.0, 80.0, m_line},
             tick == 0 ? Qt::AlignLeft : Qt::AlignHCenter,
             tick == 0 ? QObject::tr("0 px") : QString::number(tick * step));
    }
}

void ProfilePlot::paintCurves(QPainter& painter) const
{
    // Where the sum is over the threshold, the picture shows a blob.
    std::vector<double> above = m_profile.sum;
    for (double& level : above)
        level = std::max(level, m_profile.threshold);
    const double edge = pointOf(0, m_profile.threshold).y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(m_palette.highlight().color(), 0.25));
    painter.drawPolygon(curveOf(above) << QPointF(m_graph.right(), edge) << QPointF(m_graph.left(), edge));
    painter.setPen(QPen(dimTextColor(m_palette), 1.0, Qt::DashLine));
    painter.drawLine(QLineF(m_graph.left(), edge, m_graph.right(), edge));

    painter.setPen(QPen(m_palette.text().color(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    painter.drawPolyline(curveOf(m_profile.sum));
    for (const FieldProfile::Part& part : m_profile.parts) {
        painter.setPen(QPen(colorOf(part), 1.0));
        painter.drawPolyline(curveOf(part.levels));
    }
}

void ProfilePlot::paintCursor(QPainter& painter, int place) const
{
    const QPointF sum = pointOf(place, m_profile.sum[place]);
    painter.setPen(m_palette.highlight().color());
    painter.drawLine(QLineF(sum.x(), m_graph.top(), sum.x(), m_graph.bottom()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_palette.text());
    painter.drawEllipse(sum, 4.0, 4.0);
    for (const FieldProfile::Part& part : m_profile.parts) {
        painter.setBrush(colorOf(part));
        if (part.levels[place] != 0.0)
            painter.drawEllipse(pointOf(place, part.levels[place]), 2.5, 2.5);
    }
}

void ProfilePlot::paintLegend(QPainter& painter, int cursor) const
{
    QPointF at = m_legend.topLeft();
    const auto write = [&](const QString& text, const QColor& color) {
        const double width = QFontMetricsF(m_font).horizontalAdvance(text) + 1.0;
        if (at.x() + width > m_legend.right())
            at = {m_legend.left(), at.y() + m_line};
        painter.setPen(color);
        if (at.y() + m_line / 2.0 < m_legend.bottom())
            painter.drawText(QRectF(at, QSizeF(width, m_line)), Qt::AlignVCenter, text);
        at.rx() += width + 0.7 * m_line;
    };

    if (cursor < 0) {
        write(QObject::tr("Threshold %1").arg(m_profile.threshold), dimTextColor(m_palette));
        write(QObject::tr("Sum"), m_palette.text().color());
    } else {
        write(placeText(m_profile.places[cursor]), dimTextColor(m_palette));
        write(QObject::tr("Sum %1").arg(levelText(m_profile.sum[cursor])), m_palette.text().color());
    }
    for (const FieldProfile::Part& part : m_profile.parts) {
        if (cursor < 0)
            write(part.name, colorOf(part));
        else if (part.levels[cursor] != 0.0)
            write(part.name + ' ' + levelText(part.levels[cursor]), colorOf(part));
    }
}

} // namespace metablobs
