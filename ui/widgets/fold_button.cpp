#include "ui/widgets/fold_button.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QEvent>
#include <QPainter>

namespace metablobs {

FoldButton::FoldButton(Weight weight, QWidget* parent) : QAbstractButton(parent), m_weight(weight)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FoldButton::setSwatch(const QColor& color)
{
    m_swatch = color;
    update();
}

QSize FoldButton::sizeHint() const
{
    return {4 * rowHeight(*this), rowHeight(*this) - (m_weight == Weight::Aside ? 4 : 0)};
}

bool FoldButton::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Space});
    return QAbstractButton::event(event);
}

void FoldButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor text = palette().windowText().color();
    const double shade = (m_weight == Weight::Heading ? 0.08 : 0.0) + (underMouse() ? 0.06 : 0.0);
    painter.setBrush(faded(text, shade));
    painter.setPen(hasFocus() ? QPen(palette().highlight().color()) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);

    painter.save();
    painter.translate(10.0, height() / 2.0);
    painter.rotate(isChecked() ? 90.0 : 0.0);
    painter.setPen(QPen(dimTextColor(palette()), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-1.5, -3.5}, {2.0, 0.0}, {-1.5, 3.5}}));
    painter.restore();

    if (m_swatch.isValid()) {
        painter.setBrush(m_swatch);
        painter.setPen(ruleColor(palette()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(48.5, 3.5, -4.5, -3.5), cornerRadius, cornerRadius);
    }

    QFont titleFont = font();
    titleFont.setBold(m_weight == Weight::Heading);
    painter.setFont(titleFont);
    painter.setPen(m_weight == Weight::Aside ? dimTextColor(palette()) : text);
    const QRect room = rect().adjusted(20, 0, -2, 0);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(QAbstractButton::text(), Qt::ElideRight, room.width()));
}

} // namespace metablobs
