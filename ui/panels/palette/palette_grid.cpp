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
        arrange();
    });
    arrange();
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
    return {256, 200};
}

QSize PaletteGrid::minimumSizeHint() const
{
    return {258, 98};
}

void PaletteGrid::setView(PaletteView view)
{
    m_view = view;
    arrange();
}

void PaletteGrid::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PaletteGrid::arrange()
{
    constexpr int mostRows = 24;
    m_rows = paletteRows(m_model.palette(), m_view, mostRows);
    m_cells = {};
    // A pixel is left round the edge for the selection's outline.
    const int rows = static_cast<int>(m_rows.size());
    const int tall = std::min(height() - 2, rows * 3 * rowHeight(*this));
    for (int row = 0; row < rows; ++row) {
        const auto corner = [&](int column, int line) {
            return QPoint(1 + column * (width() - 2) / m_rows[row].cells, 1 + line * tall / rows);
        };
        for (int column = 0; column < std::ssize(m_rows[row].entries); ++column)
            m_cells[m_rows[row].entries[column]] = {corner(column, row),
                                                    corner(column + 1, row + 1) - QPoint(1, 1)};
    }
    update();
}

/// The nearest, for a point beside them all.
int PaletteGrid::entryAt(QPoint point) const
{
    const auto row = std::find_if(m_rows.begin(), m_rows.end() - 1, [&](const PaletteRow& each) {
        return point.y() <= m_cells[each.entries.front()].bottom();
    });
    return *std::find_if(row->entries.begin(), row->entries.end() - 1,
                         [&](int index) { return point.x() <= m_cells[index].right(); });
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

    for (int index = 0; index < paletteSize; ++index) {
        const QColor color = shownColor(index);
        const QRect cell = cellRect(index);
        if (cell.isEmpty())
            continue;
        const bool roomy = cell.width() >= 6; // lines between narrower cells would drown their colours
        painter.fillRect(cell, color.value() < 48 ? QColor(44, 44, 48) : color.darker(125));
        painter.fillRect(cell.adjusted(0, 0, roomy ? -1 : 0, -1), color);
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
    const auto inside = [&](QPoint point) {
        return selected[entryAt(point)] && cellRect(entryAt(point)).contains(point);
    };
    QList<QLine> edges;
    for (const int index : indicesOf(selected)) {
        const QRect own = cellRect(index);
        if (own.isEmpty())
            continue;
        const QRect cell = own.adjusted(-1, -1, 0, 0);
        if (!inside({own.center().x(), own.top() - 1}))
            edges << QLine(cell.topLeft(), cell.topRight());
        if (!inside({own.center().x(), own.bottom() + 1}))
            edges << QLine(cell.bottomLeft(), cell.bottomRight());
        if (!inside({own.left() - 1, own.center().y()}))
            edges << QLine(cell.topLeft(), cell.bottomLeft());
        if (!inside({own.right() + 1, own.center().y()}))
            edges << QLine(cell.topRight(), cell.bottomRight());
    }

    // Two tones, since the entries can be any colour.
    painter.setPen(QPen(hasFocus() ? palette().highlight().color() : QColor(Qt::black), 3));
    painter.drawLines(edges);
    painter.setPen(Qt::white);
    painter.drawLines(edges);

    painter.setBrush(Qt::NoBrush);
    for (const int index : {selected.count() > 1 ? m_model.current() : -1, m_hovered}) {
        if (index >= 0 && !cellRect(index).isEmpty()) {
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
    const QRect cell = cellRect(index);
    switch (event->key()) {
    case Qt::Key_Left:
        index -= 1;
        break;
    case Qt::Key_Right:
        index += 1;
        break;
    case Qt::Key_Up:
        index = entryAt({cell.center().x(), cell.top() - 1});
        break;
    case Qt::Key_Down:
        index = entryAt({cell.center().x(), cell.bottom() + 1});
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
