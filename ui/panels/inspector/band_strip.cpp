#include "ui/panels/inspector/band_strip.h"

#include "core/shade/tints/tints.h"
#include "ui/document/document.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace metablobs {
namespace {

constexpr int topLevel = 255;
constexpr double stripInset = 5.0;

/// What stands for a fill at `share` of the way through its band. A pattern shows the entries it spans.
QColor fillColor(const Fill& fill, double share, const ColorTable& colors, const QColor& tint)
{
    switch (fill.type) {
    case FillType::None:
        return Qt::transparent;
    case FillType::Index:
        return toQColor(colors[fill.index]);
    case FillType::Tint:
        return tint.lighter(std::max(1, qRound(100.0 * std::lerp(fill.dark, fill.bright, share))));
    default:
        return toQColor(colors[qRound(std::lerp(fill.first, fill.last, share))]);
    }
}

/// One pixel for each level, and a row each for the fill and the stipple.
QImage bandPicture(const Band& band, const ColorTable& colors, std::span<const Tint> tints)
{
    const int tint = std::clamp(band.tint, 0, static_cast<int>(tints.size()) - 1);
    const QColor tintColor = toQColor(colors[swatchOf(tints[tint])]);
    const Fill& second = band.stipple.type == FillType::None ? band.fill : band.stipple;
    QImage picture(std::abs(band.to - band.from) + 1, 2, QImage::Format_ARGB32);
    for (int x = 0; x < picture.width(); ++x) {
        const double share = x / std::max(1.0, picture.width() - 1.0);
        const int column = band.to < band.from ? picture.width() - 1 - x : x;
        picture.setPixelColor(column, 0, fillColor(band.fill, share, colors, tintColor));
        picture.setPixelColor(column, 1, fillColor(second, share, colors, tintColor));
    }
    return picture;
}

} // namespace

BandStrip::BandStrip(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Bands"));
    setToolTip(tr("Drag a band, or one of its ends. Lower bands are painted over higher ones.\n"
                  "Up and Down choose a band. Left and Right move it: with Ctrl its low end, with Shift its "
                  "high end."));
    connect(&document, &Document::loaded, this, [this] { m_current = 0; });
    connect(&document, &Document::changed, this, [this] {
        updateGeometry();
        update();
    });
}

int BandStrip::count() const
{
    return static_cast<int>(m_document.scene().look.bands.size());
}

int BandStrip::current() const
{
    return std::min(m_current, count() - 1);
}

void BandStrip::setCurrent(int band)
{
    m_current = std::max(0, std::min(band, count() - 1));
    update();
    emit currentChanged();
}

int BandStrip::laneHeight() const
{
    return fontMetrics().height() + (count() > 8 ? -3 : 2);
}

int BandStrip::laneAt(double y) const
{
    const int lane = static_cast<int>(std::floor((y - fontMetrics().height()) / laneHeight()));
    return lane >= 0 && lane < count() ? lane : -1;
}

double BandStrip::xOf(double level) const
{
    return stripInset + level * (width() - 2.0 * stripInset) / (topLevel + 1);
}

QRectF BandStrip::barRect(int band) const
{
    const Band& shown = m_document.scene().look.bands[band];
    const double left = std::round(xOf(std::min(shown.from, shown.to)));
    const double right = std::round(xOf(std::max(shown.from, shown.to) + 1));
    return {left, fontMetrics().height() + band * laneHeight() + 2.0, std::max(2.0, right - left),
            laneHeight() - 4.0};
}

BandStrip::Part BandStrip::partAt(int band, double x) const
{
    const QRectF bar = barRect(band);
    const double grip = std::min(5.0, bar.width() / 4.0);
    if (x < bar.left() + grip)
        return Part::Low;
    return x > bar.right() - grip ? Part::High : Part::Whole;
}

void BandStrip::shift(Band& band, Part part, int levels)
{
    int& low = band.from <= band.to ? band.from : band.to;
    int& high = band.from <= band.to ? band.to : band.from;
    const int least = part == Part::High ? low - high : -low;
    const int most = part == Part::Low ? high - low : topLevel - high;
    levels = std::clamp(levels, least, most);
    low += part == Part::High ? 0 : levels;
    high += part == Part::Low ? 0 : levels;
}

QSize BandStrip::sizeHint() const
{
    return {topLevel, fontMetrics().height() + std::max(1, count()) * laneHeight() + 2};
}

bool BandStrip::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
    if (m_drag)
        claimKeys(*event, {Qt::Key_Escape});
    return QWidget::event(event);
}

void BandStrip::paintAxis(QPainter& painter) const
{
    const int top = fontMetrics().height();
    painter.setFont(smallFont(font()));
    for (const int level : {0, 64, 128, 192, topLevel}) {
        const int x = qRound(xOf(level == topLevel ? level + 1 : level));
        const int room = painter.fontMetrics().horizontalAdvance(QString::number(level)) + 2;
        painter.setPen(faded(palette().text().color(), 0.1));
        painter.drawLine(x, top, x, height() - 2);
        painter.setPen(dimTextColor(palette()));
        painter.drawText(QRect(std::max(2, std::min(x - room / 2, width() - room - 2)), 0, room, top),
                         Qt::AlignCenter, QString::number(level));
    }
    const int threshold = qRound(xOf(m_document.scene().look.threshold));
    painter.setPen(QPen(dimTextColor(palette()), 1.0, Qt::DotLine));
    painter.drawLine(threshold, top, threshold, height() - 2);
}

void BandStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintWell(painter, *this);
    paintAxis(painter);

    const Scene& scene = m_document.scene();
    const ColorTable colors = restColors(scene.palette);
    const std::vector<Tint> tints = tintsOf(scene.look, colors);
    for (int band = 0; band < count(); ++band) {
        const QRectF bar = barRect(band);
        if (band == current())
            painter.fillRect(QRectF(1, bar.top() - 2, width() - 2, laneHeight()),
                             faded(palette().highlight().color(), 0.3));
        painter.drawImage(bar, bandPicture(scene.look.bands[band], colors, tints));
        painter.setPen(band == current() ? palette().text().color() : faded(palette().text().color(), 0.4));
        painter.drawRect(bar);
    }
    if (count() == 0) {
        painter.setPen(dimTextColor(palette()));
        painter.drawText(rect().adjusted(0, fontMetrics().height(), 0, 0), Qt::AlignCenter,
                         tr("No bands yet"));
    }
}

void BandStrip::mousePressEvent(QMouseEvent* event)
{
    const int band = laneAt(event->position().y());
    if (event->button() != Qt::LeftButton || band < 0)
        return;
    setCurrent(band);
    m_drag = Drag{partAt(band, event->position().x()), event->position().x()};
    m_document.begin(tr("Move Band"));
}

void BandStrip::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    if (m_drag && current() >= 0) {
        const int levels = qRound((at.x() - m_drag->startX) / std::max(0.01, xOf(1) - xOf(0)));
        m_document.preview([&](Scene& scene) { shift(scene.look.bands[current()], m_drag->part, levels); });
    } else if (const int band = laneAt(at.y()); band >= 0) {
        setCursor(partAt(band, at.x()) == Part::Whole ? Qt::OpenHandCursor : Qt::SplitHCursor);
    } else {
        unsetCursor();
    }
}

void BandStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_drag, std::nullopt))
        m_document.commit();
}

void BandStrip::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_drag && key == Qt::Key_Escape) {
        m_drag.reset();
        m_document.cancel();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        setCurrent(current() + (key == Qt::Key_Up ? -1 : 1));
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && current() >= 0) {
        Part part = event->modifiers() & Qt::ShiftModifier ? Part::High : Part::Whole;
        if (event->modifiers() & Qt::ControlModifier)
            part = Part::Low;
        m_document.edit(tr("Move Band"), [&](Scene& scene) {
            shift(scene.look.bands[current()], part, key == Qt::Key_Left ? -1 : 1);
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace metablobs
