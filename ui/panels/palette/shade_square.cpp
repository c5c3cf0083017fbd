#include "ui/panels/palette/shade_square.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace metablobs {

ShadeSquare::ShadeSquare()
{
    nameControl(this, "shades", tr("Shades"),
                tr("Pick a shade of this hue: saturation across, value upward."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void ShadeSquare::setColor(const Hsv& color)
{
    m_color = color;
    update();
}

void ShadeSquare::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QLinearGradient across(0.0, 0.0, width(), 0.0);
    across.setStops({{0.0, Qt::white}, {1.0, toQColor(toRgb(Hsv{m_color.hue, 1.0, 1.0}))}});
    painter.fillRect(rect(), across);
    QLinearGradient down(0.0, 0.0, 0.0, height());
    down.setStops({{0.0, Qt::transparent}, {1.0, Qt::black}});
    painter.fillRect(rect(), down);
    painter.setPen(hasFocus() ? palette().highlight().color() : ruleColor(palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = toQColor(toRgb(m_color));
    painter.setPen(QPen(inkOn(color), 1.5));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(m_color.saturation * width(), (1.0 - m_color.value) * height()), 5.0, 5.0);
}

void ShadeSquare::pick(double saturation, double value)
{
    emit picked({m_color.hue, std::clamp(saturation, 0.0, 1.0), std::clamp(value, 0.0, 1.0)});
}

void ShadeSquare::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit dragBegan();
    mouseMoveEvent(event);
}

void ShadeSquare::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        pick(event->position().x() / (width() - 1), 1.0 - event->position().y() / (height() - 1));
}

void ShadeSquare::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit dragEnded(true);
}

void ShadeSquare::keyPressEvent(QKeyEvent* event)
{
    const double stride = event->modifiers() & Qt::ShiftModifier ? 0.1 : 0.02;
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        pick(m_color.saturation + (key == Qt::Key_Left ? -stride : stride), m_color.value);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        pick(m_color.saturation, m_color.value + (key == Qt::Key_Down ? -stride : stride));
    else
        event->ignore();
}

} // namespace metablobs
