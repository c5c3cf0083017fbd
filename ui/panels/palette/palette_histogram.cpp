#include "ui/panels/palette/palette_histogram.h"

#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace metablobs {
namespace {

std::array<int, paletteSize> countIndices(const QImage& indexed)
{
    // Neighbours mostly share an index, and would wait for each other on one counter.
    constexpr int lanes = 4;
    std::array<std::array<int, paletteSize>, lanes> partial{};
    const int width = indexed.width();
    for (int y = 0; y < indexed.height(); ++y) {
        const uchar* row = indexed.constScanLine(y);
        for (int x = 0; x < width; ++x)
            ++partial[x % lanes][row[x]];
    }
    for (int lane = 1; lane < lanes; ++lane)
        std::ranges::transform(partial[0], partial[lane], partial[0].begin(), std::plus());
    return partial[0];
}

} // namespace

PaletteHistogram::PaletteHistogram(PaletteModel& model) : m_model(model)
{
    nameControl(this, "histogram", tr("Histogram"), tr("The entries that the frame uses, from 0 to 255."));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(14);
    setMaximumHeight(48);
    m_pause.setSingleShot(true);
    m_pause.setInterval(125);
    connect(&m_pause, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&model, &PaletteModel::changed, this, qOverload<>(&QWidget::update));
}

void PaletteHistogram::setFrame(const QImage& indexed)
{
    if (indexed.format() != QImage::Format_Indexed8)
        return;
    m_uncounted = indexed;
    if (!m_pause.isActive())
        m_pause.start();
}

const std::array<int, paletteSize>& PaletteHistogram::counts()
{
    if (!m_uncounted.isNull())
        m_counts = countIndices(std::exchange(m_uncounted, {}));
    return m_counts;
}

int PaletteHistogram::entryAt(QPoint point) const
{
    return std::clamp(point.x() * paletteSize / std::max(width(), 1), 0, paletteSize - 1);
}

bool PaletteHistogram::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = entryAt(help->pos());
    const auto used = paletteSize - std::ranges::count(counts(), 0);
    QToolTip::showText(help->globalPos(),
                       tr("Entries in this frame: %1 of 256\nPixels of entry %2: %3")
                           .arg(used)
                           .arg(index)
                           .arg(counts()[index]),
                       this);
    return true;
}

void PaletteHistogram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double tallest = std::log1p(std::max(1, std::ranges::max(counts())));
    for (int index = 0; index < paletteSize; ++index) {
        const int left = index * width() / paletteSize;
        const int breadth = std::max(1, (index + 1) * width() / paletteSize - left);
        if (m_model.selection()[index])
            painter.fillRect(left, 0, breadth, height(), faded(palette().highlight().color(), 0.4));
        if (m_counts[index] == 0)
            continue;
        const int top = height() - 2 - qRound((height() - 2) * std::log1p(m_counts[index]) / tallest);
        painter.fillRect(left, top, breadth, height() - top, toQColor(m_model.colors()[index]));
        painter.fillRect(left, top, breadth, 1, dimTextColor(palette())); // a bar may be the base's colour
    }
}

void PaletteHistogram::mousePressEvent(QMouseEvent* event)
{
    m_model.selectEntry(entryAt(event->pos()));
}

void PaletteHistogram::mouseMoveEvent(QMouseEvent* event)
{
    emit m_model.hovered(entryAt(event->pos()));
}

void PaletteHistogram::leaveEvent(QEvent* /*event*/)
{
    emit m_model.hovered(-1);
}

} // namespace metablobs
