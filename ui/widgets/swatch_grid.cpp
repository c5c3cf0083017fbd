#include "ui/widgets/swatch_grid.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace metablobs {

SwatchGrid::SwatchGrid(int columns, QWidget* parent) : QWidget(parent), m_mostColumns(columns)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void SwatchGrid::setColors(std::vector<Rgb> colors)
{
    if (colors == m_colors)
        return;
    m_colors = std::move(colors);
    updateGeometry();
    update();
}

void SwatchGrid::setCurrent(int index)
{
    m_current = index < count() ? index : -1;
    update();
}

void SwatchGrid::setCrossed(int index, bool crossed)
{
    if (crossed)
        m_crossed.insert(index);
    else
        m_crossed.erase(index);
    update();
}

int SwatchGrid::columns() const
{
    return std::clamp(count(), 1, m_mostColumns);
}

int SwatchGrid::rows() const
{
    return std::max(1, (count() + columns() - 1) / columns());
}

QRect SwatchGrid::swatchRect(int index) const
{
    const auto corner = [this](int column, int row) {
        return QPoint(column * width() / columns(), row * height() / rows());
    };
    const int column = index % columns();
    const int row = index / columns();
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)};
}

QSize SwatchGrid::sizeHint() const
{
    const int side = rows() == 1 ? rowHeight(*this) : fontMetrics().height();
    return {columns() * side, rows() * side};
}

bool SwatchGrid::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return});
    return QWidget::event(event);
}

void SwatchGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    for (int i = 0; i < count(); ++i) {
        painter.fillRect(swatchRect(i), toQColor(m_colors[i]));
        painter.setPen(inkOn(toQColor(m_colors[i])));
        if (m_numbered
            && painter.fontMetrics().horizontalAdvance(QString::number(i)) <= swatchRect(i).width())
            painter.drawText(swatchRect(i), Qt::AlignCenter, QString::number(i));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int index : m_crossed) {
        const QRect swatch = swatchRect(index);
        const int side = std::min(swatch.width(), swatch.height()) * 3 / 5;
        QRectF remnant(0, 0, side, side);
        remnant.moveCenter(QRectF(swatch).center());
        painter.fillRect(swatch, palette().window());
        painter.fillRect(remnant, toQColor(m_colors[index]));
        painter.setPen(QPen(inkOn(toQColor(m_colors[index])), 2.0));
        painter.drawLine(remnant.topLeft(), remnant.bottomRight());
        painter.drawLine(remnant.bottomLeft(), remnant.topRight());
    }
    painter.setPen(hasFocus() ? palette().highlight().color() : ruleColor(palette()));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    if (m_current >= 0) {
        painter.setPen(
            QPen(inkOn(toQColor(m_colors[m_current])), 2.0, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(QRectF(swatchRect(m_current)).adjusted(1, 1, -1, -1));
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event)
{
    for (int i = 0; i < count() && event->button() == Qt::LeftButton; ++i) {
        if (swatchRect(i).contains(event->pos())) {
            emit chosen(i);
            return;
        }
    }
}

void SwatchGrid::keyPressEvent(QKeyEvent* event)
{
    const auto moveBy = [this](int offset) {
        setCurrent(std::max(0, std::min(m_current + offset, count() - 1)));
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return moveBy(-1);
    case Qt::Key_Right:
        return moveBy(1);
    case Qt::Key_Up:
        return moveBy(-columns());
    case Qt::Key_Down:
        return moveBy(columns());
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_current >= 0)
            emit chosen(m_current);
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace metablobs
