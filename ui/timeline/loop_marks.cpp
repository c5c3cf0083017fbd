#include "ui/timeline/loop_marks.h"

#include "ui/widgets/style.h"

#include <QPainter>
#include <QPalette>

namespace metablobs {

void paintAlteredFrames(QPainter& painter, const QPalette& palette, const TimelineLayout& layout,
                        const LoopReport& report)
{
    const QColor color =
        report.flaw == LoopReport::Flaw::None ? palette.highlight().color() : warningColor(palette);
    const auto inSight = [&](int frame) { return std::clamp(layout.xOf(frame), 0.0, layout.size.width()); };
    for (const FrameRange frames : report.altered) {
        const QRectF stretch(QPointF(inSight(frames.first), 0.0),
                             QPointF(inSight(frames.last + 1), layout.laneHeight));
        painter.fillRect(stretch, faded(color, 0.25));
        painter.fillRect(stretch, QBrush(faded(color, 0.8), Qt::BDiagPattern));
    }
}

QString loopSummary(const LoopReport& report)
{
    if (report.flaw == LoopReport::Flaw::Slows)
        return QObject::tr(
            "No good loop exists: the best one slows down. Try Find Loop Points, or Ping-pong.");
    if (report.flaw == LoopReport::Flaw::Hurries)
        return QObject::tr(
            "No good loop exists: the best one hurries. Try Find Loop Points, or a longer range.");
    QStringList stretches;
    for (const FrameRange frames : report.altered)
        stretches << (frames.count() == 1 ? QString::number(frames.first)
                                          : QObject::tr("%1 to %2").arg(frames.first).arg(frames.last));
    return stretches.isEmpty()
               ? QString()
               : QObject::tr("The loop alters frames %1.").arg(stretches.join(QObject::tr(" and ")));
}

} // namespace metablobs
