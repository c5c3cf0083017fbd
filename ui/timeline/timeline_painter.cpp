#include "ui/timeline/timeline_painter.h"

#include "ui/document/scene_colors.h"
#include "ui/timeline/loop_marks.h"
#include "ui/widgets/key_button.h"
#include "ui/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>

namespace metablobs {
namespace {

class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(metablobs::TimelinePainter)

public:
    TimelinePainter(QPainter& painter, const QPalette& palette, const Scene& scene,
                    const TimelineLayout& layout, const TimelineMarks& marks)
        : m_painter(painter), m_palette(palette), m_scene(scene), m_layout(layout), m_marks(marks),
          m_tints(tintColors(scene))
    {
    }

    void paint()
    {
        m_painter.setFont(smallFont(m_painter.font()));
        m_painter.fillRect(QRectF({}, m_layout.size), m_palette.base());
        m_painter.fillRect(QRectF(0.0, 0.0, m_layout.size.width(), m_layout.laneHeight), ink(0.06));
        m_painter.setClipRect(across(m_layout.gutter - 5.0, m_layout.size.width()));
        paintPlayedRange();
        paintAlteredFrames(m_painter, m_palette, m_layout, m_marks.loop);
        paintRuler();
        paintBake();
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (int lane = m_layout.firstLane; lane < endLane(); ++lane) {
            for (const Lane::Entry& entry : m_layout.lanes[lane].entries)
                paintEntry(entry, m_layout.entryRect(lane, entry));
        }
        m_painter.fillRect(m_marks.band, faded(m_palette.highlight().color(), 0.25));
        paintHint();
        paintPlayhead();
        m_painter.setClipping(false);
        paintGutter();
    }

private:
    QColor ink(double opacity) const { return faded(m_palette.text().color(), opacity); }

    int endLane() const
    {
        return std::min(static_cast<int>(m_layout.lanes.size()),
                        m_layout.firstLane + m_layout.visibleLanes() + 1);
    }

    /// The whole height between two x, as far as it is in sight.
    QRectF across(double left, double right) const
    {
        const auto inSight = [this](double x) { return std::clamp(x, 0.0, m_layout.size.width()); };
        return {QPointF(inSight(left), 0.0), QPointF(inSight(right), m_layout.size.height())};
    }

    void paintPlayedRange()
    {
        const FrameRange played = framesOf(m_scene, m_marks.played);
        m_painter.fillRect(across(m_layout.gutter, m_layout.xOf(played.first)), ink(0.06));
        m_painter.fillRect(across(m_layout.xOf(played.last + 1), m_layout.size.width()), ink(0.06));
    }

    void paintRuler()
    {
        const int last = m_layout.frameAt(m_layout.size.width());
        const double room = m_painter.fontMetrics().horizontalAdvance(QString::number(last)) + 20.0;
        const int step = static_cast<int>(roundStepOver(std::max(1.0, room / m_layout.frameWidth)));
        const int minor = step % 5 == 0 ? step / 5 : 1;
        for (int frame = m_layout.firstFrame / minor * minor; frame <= last; frame += minor) {
            const double x = std::floor(m_layout.xOf(frame));
            m_painter.fillRect(QRectF(x, m_layout.laneHeight - 3.0, 1.0, 3.0), ink(0.3));
            if (frame % step != 0)
                continue;
            m_painter.fillRect(across(x, x + 1.0), ink(0.12));
            m_painter.setPen(dimTextColor(m_palette));
            m_painter.drawText(QRectF(x + 3.0, 0.0, room, m_layout.laneHeight - 2.0), Qt::AlignVCenter,
                               QString::number(frame));
        }
    }

    void paintBake()
    {
        if (m_marks.mode != PlayMode::Timeline)
            return;
        QRectF bar = across(m_layout.xOf(0), m_layout.xOf(m_marks.baked));
        bar.setTop(m_layout.laneHeight - 2.0);
        bar.setHeight(2.0);
        m_painter.fillRect(bar, QColor(67, 170, 96));
    }

    QColor colorOf(TimelineItem item) const
    {
        if (item.isStretch())
            return item == m_marks.played ? m_palette.highlight().color() : ink(0.2);
        const std::optional<BlobId> id = blobOf(m_scene, item);
        if (const Emitter* emitter = id ? findEmitter(m_scene, *id) : nullptr; emitter && !m_tints.empty())
            return toQColor(colorOfTint(m_tints, emitter->look.tint));
        const Blob* blob = id ? findBlob(m_scene, *id) : nullptr;
        return blob && !m_tints.empty() ? toQColor(colorOfTint(m_tints, blob->emission.tint))
                                        : QColor(232, 152, 48);
    }

    QString captionOf(const Lane::Entry& entry) const
    {
        if (entry.item.type == TimelineItem::Type::Emitter) {
            const int burst = m_scene.emitters[entry.item.index].burst;
            return burst > 0 ? tr("burst of %1").arg(burst) : QString();
        }
        if (!entry.item.isStretch())
            return {};
        QStringList parts{rangeName(m_scene, entry.item), tr("%n frames", nullptr, entry.frames.count())};
        if (const LoopMode loop = loopOf(m_scene, entry.item); loop != LoopMode::Open)
            parts << (loop == LoopMode::Closed ? tr("closed loop")
                      : loop == LoopMode::Once ? tr("once")
                                               : tr("ping-pong"));
        if (startsAfresh(m_scene, entry.item))
            parts << tr("afresh");
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    void paintEntry(const Lane::Entry& entry, const QRectF& bar)
    {
        if (bar.right() < 0.0 || bar.left() > m_layout.size.width())
            return;
        if (entry.item.type == TimelineItem::Type::Track)
            return paintKeys(entry.item, bar);
        const QColor color = colorOf(entry.item);
        m_painter.setBrush(color);
        m_painter.setPen(entry.item == m_marks.selected ? QPen(ink(1.0), 2.0) : QPen(ink(0.25)));
        if (entry.item.type == TimelineItem::Type::Cut) {
            m_painter.drawPolygon(diamondAt(bar.center(), bar.height() / 2.0 - 0.5));
            return;
        }
        if (entry.item.type == TimelineItem::Type::Life)
            return paintLife(m_scene.blobs[entry.item.index].life, bar.adjusted(0.5, 0.5, -0.5, -0.5));
        m_painter.drawRoundedRect(bar.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);

        const QColor text = color.alpha() == 255 ? inkOn(color) : ink(1.0);
        if (bar.width() > 16.0) {
            for (const double x : {bar.left() + 3.0, bar.right() - 4.0})
                m_painter.fillRect(QRectF(std::round(x), bar.top() + 4.0, 1.0, bar.height() - 8.0),
                                   faded(text, 0.6));
        }
        const QRectF room =
            (bar & across(m_layout.gutter, m_layout.size.width())).adjusted(7.0, 0.0, -6.0, 0.0);
        m_painter.setPen(text);
        if (room.width() > 12.0)
            m_painter.drawText(room, Qt::AlignVCenter, elided(captionOf(entry), room));
    }

    /// Its ends taper as the blob grows and shrinks.
    void paintLife(const Life& life, const QRectF& bar)
    {
        const auto taper = [&](int frames) {
            return std::min(frames * m_layout.frameWidth, bar.width() / 2.0);
        };
        const double full = bar.left() + taper(life.grow);
        const double waning = bar.right() - (life.last == Life::endless ? 0.0 : taper(life.shrink));
        const double middle = bar.center().y();
        m_painter.drawPolygon(QPolygonF({{bar.left(), middle},
                                         {full, bar.top()},
                                         {waning, bar.top()},
                                         {bar.right(), middle},
                                         {waning, bar.bottom()},
                                         {full, bar.bottom()}}));
    }

    /// A line joins two keys between which the value is on its way. A key that holds is square.
    void paintKeys(TimelineItem item, const QRectF& bar)
    {
        const Track& track = m_scene.tracks[item.index];
        const double radius = bar.height() / 2.0 - 1.5;
        const auto placeOf = [&](const Key& key) {
            return QPointF(std::clamp(std::floor(m_layout.xOf(key.frame + 0.5)) + 0.5, -2.0 * radius,
                                      m_layout.size.width() + 2.0 * radius),
                           bar.center().y());
        };
        const std::span keys(track.keys);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Key& key = keys[i];
            const QPointF place = placeOf(key);
            if (i + 1 < keys.size() && placeOf(keys[i + 1]) == place)
                continue;
            if (i + 1 < keys.size() && !key.letsGo && key.ease.type != EaseType::Hold
                && runAround(m_scene.timeline, key.frame).contains(keys[i + 1].frame)) {
                m_painter.setPen(QPen(faded(keyColor, 0.5), 2.0));
                m_painter.drawLine(place, placeOf(keys[i + 1]));
            }
            const bool selected =
                item == m_marks.selected || m_marks.keys.contains({track.setting, key.frame});
            m_painter.setPen(QPen(selected ? ink(1.0) : m_palette.base().color(), selected ? 1.5 : 1.0));
            m_painter.setBrush(selected ? m_palette.highlight().color() : keyColor);
            if (key.ease.type == EaseType::Hold)
                m_painter.drawRect(
                    QRectF(place - QPointF(radius, radius) * 0.7, place + QPointF(radius, radius) * 0.7));
            else
                m_painter.drawPolygon(diamondAt(place, radius));
        }
    }

    QString elided(const QString& text, const QRectF& room) const
    {
        return m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight,
                                                  static_cast<int>(room.width()));
    }

    void paintHint()
    {
        QString hint;
        if (m_marks.mode == PlayMode::Recording)
            hint = tr("Recording. Throw, cut or pour on the canvas, then press R to stop.");
        else if (m_marks.mode == PlayMode::Timeline && m_marks.baked < m_marks.wanted)
            hint = tr("Baking frame %1 of %2…").arg(m_marks.baked).arg(m_marks.wanted);
        else if (m_layout.lanes.back().entries.front().item.isStretch())
            hint = tr("Press R to record a throw, or click a diamond in the inspector to set a key.");
        QRectF room = across(m_layout.gutter, m_layout.size.width());
        room.setTop(std::min(m_layout.laneRect(endLane()).top(), room.bottom() - m_layout.laneHeight));
        m_painter.setPen(m_marks.mode == PlayMode::Recording ? warningColor(m_palette)
                                                             : dimTextColor(m_palette));
        m_painter.drawText(room, Qt::AlignCenter, elided(hint, room));
    }

    void paintPlayhead()
    {
        const double x = std::floor(m_layout.xOf(m_marks.playhead + 0.5)) + 0.5;
        if (m_marks.mode == PlayMode::Free || x < m_layout.gutter - 1.0 || x > m_layout.size.width())
            return;
        const QColor color = m_marks.mode == PlayMode::Recording ? warningColor(m_palette) : ink(1.0);
        m_painter.fillRect(across(x - 0.5, x + 0.5), color);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawPolygon(
            QPolygonF({{x - 5.0, 0.0}, {x + 5.0, 0.0}, {x + 5.0, 5.0}, {x, 10.0}, {x - 5.0, 5.0}}));
    }

    void paintGutter()
    {
        const auto write = [this](QRectF row, const QString& text) {
            row.setLeft(panelMargin);
            row.setRight(m_layout.gutter - 5.0);
            m_painter.drawText(row, Qt::AlignVCenter, elided(text, row));
        };
        m_painter.setPen(dimTextColor(m_palette));
        for (int lane = m_layout.firstLane; lane < endLane(); ++lane)
            write(m_layout.laneRect(lane), m_layout.lanes[lane].title);
        m_painter.setPen(ink(1.0));
        if (m_marks.mode != PlayMode::Free)
            write({0.0, 0.0, 0.0, m_layout.laneHeight}, tr("Frame %1").arg(m_marks.playhead));

        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(m_marks.focused ? m_palette.highlight().color() : ruleColor(m_palette));
        m_painter.drawRect(QRectF({}, m_layout.size).adjusted(0.5, 0.5, -0.5, -0.5));
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    const Scene& m_scene;
    const TimelineLayout& m_layout;
    const TimelineMarks& m_marks;
    std::vector<Rgb> m_tints;
};

} // namespace

void paintTimeline(QPainter& painter, const QPalette& palette, const Scene& scene,
                   const TimelineLayout& layout, const TimelineMarks& marks)
{
    TimelinePainter(painter, palette, scene, layout, marks).paint();
}

} // namespace metablobs
