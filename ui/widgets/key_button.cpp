#include "ui/widgets/key_button.h"

#include "ui/widgets/style.h"

#include <QPainter>

namespace metablobs {

QPolygonF diamondAt(QPointF centre, double radius)
{
    const QPointF side(radius, 0.0);
    const QPointF up(0.0, radius);
    return QPolygonF({centre - side, centre - up, centre + side, centre + up});
}

KeyButton::KeyButton(const QString& setting, QWidget* parent) : QAbstractButton(parent)
{
    setAccessibleName(tr("Key %1").arg(setting));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    explain();
}

void KeyButton::setState(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    explain();
    update();
}

void KeyButton::explain()
{
    if (m_state == State::Unkeyed)
        setToolTip(
            tr("Animate this: set a key at the playhead.\nThen move the playhead and change the value."));
    else if (m_state == State::KeyedElsewhere)
        setToolTip(tr("Set a key at the playhead. Changing the value sets one too."));
    else
        setToolTip(tr("Delete the key at the playhead"));
}

QSize KeyButton::sizeHint() const
{
    return {fontMetrics().height() - 2, rowHeight(*this)};
}

void KeyButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool noticed = underMouse() || hasFocus();
    const QColor unkeyed = faded(palette().text().color(), noticed ? 1.0 : 0.4);
    painter.setPen(QPen(m_state == State::Unkeyed ? unkeyed : keyColor, noticed ? 1.8 : 1.2));
    painter.setBrush(m_state == State::KeyedHere ? QBrush(keyColor) : QBrush());
    painter.drawPolygon(diamondAt(QRectF(rect()).center(), width() * 0.33));
}

} // namespace metablobs
