#include "ui/panels/palette/palette_grid.h"

#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace metablobs {

PaletteGrid::PaletteGrid(PaletteModel& model) : m_model(model)
{
    setObjectName("grid");
    setAccessibleName(tr("Palette entries"));
    setToolTip(tr("Drag or use Shift to select a range, and Ctrl to add to it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&model, &PaletteModel::changed, this, [this] {
        if (!m_sweeping && (m_model.selection().count() == 1 || !m_model.selection()[m_anchor])) {
            m_anchor = m_model.current();
            m_kept.reset();
        }
        update();
    });
}

void PaletteGrid::setLiveColors(const QList<QRgb>& colors)
{
    const QList<QRgb> live =
        isAnimated(m_model.palette()) && colors.size() == paletteSize ? colors : QList<QRgb>();
    if (std::exchange(m_liveColors, live) != live)
        update();
}

QSize PaletteGrid::sizeHint() const
{
    return {256, 96};
}

QSize PaletteGrid::minimumSizeHint() const
{
    return {192, 66};
}

int PaletteGrid::columns() const
{
    return 2 * height() >= width() ? 16 : 32;
}

QRect PaletteGrid::cellRect(int index) const
{
    // A pixel is left round the edge for the selection's outline.
    const auto corner = [this](int column, int row) {
        return QPoint(1 + column * (width() - 2) / columns(),
                      1 + row * (height() - 2) * columns() / paletteSize);
    };
    const int column = index % columns();
    const int row = index / columns();
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)};
}

int PaletteGrid::entryAt(QPoint point) const
{
    const int rows = paletteSize / columns();
    const int column = std::clamp((point.x() * columns() - 1) / std::max(width() - 2, 1), 0, columns() - 1);
    const int row = std::clamp((point.y() * rows - 1) / std::max(height() - 2, 1), 0, rows - 1);
    return row * columns() + column;
}

QColor PaletteGrid::shownColor(int index) const
{
    return m_liveColors.isEmpty() ? toQColor(m_model.colors()[index]) : QColor(m_liveColors[index]);
}

void PaletteGrid::paintEvent(QPaintEvent* /*event*/)
{
    EntrySet cycling;
    for (const Cycle& cycle : m_model.palette().cycles)
        cycling |= entryRange(cycle.from, cycle.to);

    QPainter painter(this);
    painter.fillRect(rect(), ruleColor(palette()));
    for (int index = 0; index < paletteSize; ++index) {
        const QColor color = shownColor(index);
        const QRect cell = cellRect(index);
        painter.fillRect(cell, color.value() < 48 ? QColor(44, 44, 48) : color.darker(125));
        painter.fillRect(cell.adjusted(0, 0, -1, -1), color);
        paintMarks(painter, index, cycling[index]);
    }
    paintSelection(painter);
}

void PaletteGrid::paintMarks(QPainter& painter, int index, bool cycling) const
{
    const QRect cell = cellRect(index).adjusted(0, 0, -1, -1);
    const QColor ink = inkOn(shownColor(index));
    const Layer layer = m_model.layerOf(index);
    const int size = std::min(cell.width(), cell.height()) / 2 + 1;
    if (index == m_model.clearIndex()) {
        const QSize quarter(cell.width() / 2, cell.height() / 2);
        painter.fillRect(QRect(cell.topLeft(), quarter), faded(ink, 0.55));
        painter.fillRect(
            QRect(cell.topLeft() + QPoint(quarter.width(), quarter.height()), cell.bottomRight()),
            faded(ink, 0.55));
    }
    if (layer == Layer::Lock) {
        const QPoint corner = cell.topRight() + QPoint(1, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygon({corner, corner - QPoint(size, 0), corner + QPoint(0, size)}));
        return;
    }
    if (layer == Layer::Edited)
        painter.fillRect(QRect(cell.center(), QSize(2, 2)), ink);
    if (cycling)
        painter.fillRect(cell.left(), cell.bottom() - 1, cell.width() + 1, 1, faded(ink, 0.6));
}

void PaletteGrid::paintSelection(QPainter& painter) const
{
    const EntrySet& selected = m_model.selection();
    const auto inside = [&](int index) { return index >= 0 && index < paletteSize && selected[index]; };
    QList<QLine> edges;
    for (const int index : indicesOf(selected)) {
        const QRect cell = cellRect(index).adjusted(-1, -1, 0, 0);
        if (!inside(index - columns()))
            edges << QLine(cell.topLeft(), cell.topRight());
        if (!inside(index + columns()))
            edges << QLine(cell.bottomLeft(), cell.bottomRight());
        if (index % columns() == 0 || !inside(index - 1))
            edges << QLine(cell.topLeft(), cell.bottomLeft());
        if ((index + 1) % columns() == 0 || !inside(index + 1))
            edges << QLine(cell.topRight(), cell.bottomRight());
    }
    // Two tones, since the entries can be any colour.
    painter.setPen(QPen(hasFocus() ? palette().highlight().color() : QColor(Qt::black), 3));
    painter.drawLines(edges);
    painter.setPen(Qt::white);
    painter.drawLines(edges);

    painter.setBrush(Qt::NoBrush);
    for (const int index : {selected.count() > 1 ? m_model.current() : -1, m_hovered}) {
        if (index >= 0) {
            painter.setPen(inkOn(shownColor(index)));
            painter.drawRect(cellRect(index).adjusted(0, 0, -2, -2));
        }
    }
}

void PaletteGrid::hover(int index)
{
    if (std::exchange(m_hovered, index) == index)
        return;
    emit m_model.hovered(index);
    update();
}

void PaletteGrid::extendTo(int index)
{
    m_model.select(m_kept | entryRange(m_anchor, index), index);
}

bool PaletteGrid::event(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        m_sweeping = false;
    if (event->type() != QEvent::ToolTip) {
        claimKeys(*event, {Qt::Key_Return, Qt::Key_Enter});
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = entryAt(help->pos());
    const QString entry = tr("%1: %2, %3")
                              .arg(QString::number(index), toQColor(m_model.colors()[index]).name(),
                                   m_model.describeSource(index));
    QToolTip::showText(help->globalPos(), entry + '\n' + toolTip(), this, cellRect(index));
    return true;
}

void PaletteGrid::mousePressEvent(QMouseEvent* event)
{
    const int index = entryAt(event->pos());
    const EntrySet selected = m_model.selection();
    if (event->button() != Qt::LeftButton) {
        if (!selected[index])
            m_model.selectEntry(index);
        return;
    }
    const bool adding = event->modifiers() & Qt::ControlModifier;
    if (adding && selected[index] && selected.count() > 1) {
        const EntrySet rest = EntrySet(selected).reset(index);
        m_model.select(rest, indicesOf(rest).front());
        return;
    }
    m_sweeping = true;
    m_kept = adding ? selected : EntrySet();
    if (!(event->modifiers() & Qt::ShiftModifier))
        m_anchor = index;
    hover(-1);
    extendTo(index);
}

void PaletteGrid::mouseMoveEvent(QMouseEvent* event)
{
    const int index = entryAt(event->pos());
    if (!m_sweeping)
        hover(index);
    else if (index != m_model.current())
        extendTo(index);
}

void PaletteGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_model.selectEntry(entryAt(event->pos()));
        emit activated();
    }
}

void PaletteGrid::leaveEvent(QEvent* /*event*/)
{
    hover(-1);
}

void PaletteGrid::keyPressEvent(QKeyEvent* event)
{
    int index = m_model.current();
    switch (event->key()) {
    case Qt::Key_Left:
        index -= 1;
        break;
    case Qt::Key_Right:
        index += 1;
        break;
    case Qt::Key_Up:
        index -= columns();
        break;
    case Qt::Key_Down:
        index += columns();
        break;
    case Qt::Key_Home:
        index = 0;
        break;
    case Qt::Key_End:
        index = paletteSize - 1;
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit activated();
        return;
    default:
        event->ignore();
        return;
    }
    if (index < 0 || index >= paletteSize)
        return;
    if (event->modifiers() & Qt::ShiftModifier)
        extendTo(index);
    else
        m_model.selectEntry(index);
}

} // namespace metablobs
