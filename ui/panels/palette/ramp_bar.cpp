#include "ui/panels/palette/ramp_bar.h"

#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace metablobs {
namespace {

constexpr double handleHalfWidth = 5.0;
constexpr double handleHeight = 13.0;
constexpr double tearOffDistance = 40.0;

} // namespace

RampBar::RampBar(PaletteModel& model) : m_model(model)
{
    nameControl(this, "rampBar", tr("Ramp stops"),
                tr("Click to add a stop, drag to move it, and drag it away to remove it.\n"
                   "Left and Right move the stop; Up and Down choose another."));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMouseTracking(true);
    setFixedHeight(26);
    keepKeys(this);
    addActions();
    connect(&model, &PaletteModel::changed, this, qOverload<>(&QWidget::update));
}

void RampBar::addActions()
{
    QAction* add = localAction(this, tr("&Add Stop"), {Qt::Key_Insert}, [this] { addStopByKey(); });
    QAction* remove = localAction(this, tr("&Remove Stop"), {Qt::Key_Delete, Qt::Key_Backspace},
                                  [this] { m_model.removeStop(m_model.current()); });
    QAction* recolor =
        localAction(this, tr("Edit &Colour"), {Qt::Key_Return, Qt::Key_Enter}, [this] { emit activated(); });
    const auto enable = [=, this] {
        add->setEnabled(m_model.ramp() != nullptr);
        remove->setEnabled(m_model.stopPlace().has_value());
        recolor->setEnabled(m_model.stopPlace().has_value());
    };
    connect(&m_model, &PaletteModel::changed, this, enable);
    enable();
}

QRectF RampBar::track() const
{
    return {handleHalfWidth + 1.0, 0.0, width() - 2.0 * handleHalfWidth - 2.0, height() - handleHeight + 4.0};
}

double RampBar::entryWidth() const
{
    return track().width() / (m_model.ramp()->to - m_model.ramp()->from + 1);
}

double RampBar::positionOf(int index) const
{
    return track().left() + (index - m_model.ramp()->from + 0.5) * entryWidth();
}

std::optional<int> RampBar::stopNear(double x) const
{
    const auto gap = [&](const Stop& stop) { return std::abs(positionOf(stop.index) - x); };
    const Stop nearest = std::ranges::min(stopsOf(*m_model.ramp()), {}, gap);
    if (gap(nearest) > std::max(handleHalfWidth + 1.0, entryWidth() / 2.0))
        return std::nullopt;
    return nearest.index;
}

void RampBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Ramp* ramp = m_model.ramp();
    if (!ramp) {
        painter.setPen(QPen(ruleColor(palette()), 1.0, Qt::DashLine));
        painter.drawRect(rect().adjusted(0, 1, -1, -2));
        painter.setPen(dimTextColor(palette()));
        painter.drawText(rect(), Qt::AlignCenter, tr("No ramp at this entry"));
        return;
    }
    ColorTable colors;
    paint(*ramp, colors);
    QImage strip(ramp->to - ramp->from + 1, 1, QImage::Format_RGB32);
    for (int index = ramp->from; index <= ramp->to; ++index)
        strip.setPixelColor(index - ramp->from, 0, toQColor(colors[index]));
    painter.drawImage(track(), strip);
    painter.setPen(hasFocus() ? palette().highlight().color() : ruleColor(palette()));
    painter.drawRect(track().adjusted(0.0, 0.0, -1.0, -1.0));
    paintHandles(painter, *ramp);
}

void RampBar::paintHandles(QPainter& painter, const Ramp& ramp) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const double bottom = height() - 1.5;
    const double shoulder = bottom - handleHeight + handleHalfWidth;
    const auto paintHandle = [&](const Stop& stop, const QPen& pen) {
        const double x = std::floor(positionOf(stop.index)) + 0.5;
        const QPolygonF shape({{x, bottom - handleHeight},
                               {x + handleHalfWidth, shoulder},
                               {x + handleHalfWidth, bottom},
                               {x - handleHalfWidth, bottom},
                               {x - handleHalfWidth, shoulder}});
        painter.setBrush(toQColor(stop.color));
        painter.setPen(QPen(palette().window(), pen.widthF() + 2.0));
        painter.drawPolygon(shape);
        painter.setPen(pen);
        painter.drawPolygon(shape);
    };
    const std::vector<Stop> stops = stopsOf(ramp);
    for (const Stop& stop : stops)
        paintHandle(stop, QPen(dimTextColor(palette()), 1.0));
    if (const std::optional<int> place = m_model.stopPlace())
        paintHandle(stops[*place], QPen(palette().highlight(), 2.0));
}

void RampBar::mousePressEvent(QMouseEvent* event)
{
    const Ramp* ramp = m_model.ramp();
    if (!ramp || m_drag)
        return;
    const double x = event->position().x();
    const std::optional<int> grabbed = stopNear(x);
    const int under = ramp->from + qFloor((x - track().left()) / entryWidth());
    const int index = grabbed.value_or(std::clamp(under, ramp->from, ramp->to));
    m_model.selectInRamp(*m_model.rampPlace(), index);
    if (event->button() != Qt::LeftButton)
        return;
    m_drag = Drag{.origin = index, .pressX = x, .removable = !grabbed || stopsOf(*ramp).size() > 2};
    m_model.gesture().begin();
    m_model.moveStop(index, index);
}

void RampBar::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_model.ramp())
        return;
    const QPointF pointer = event->position();
    if (!m_drag)
        setCursor(stopNear(pointer.x()) ? Qt::SizeHorCursor : Qt::CrossCursor);
    else if (m_drag->removable && std::abs(pointer.y() - height() / 2.0) > tearOffDistance)
        m_model.removeStop(m_drag->origin);
    else
        m_model.moveStop(m_drag->origin,
                         m_drag->origin + qRound((pointer.x() - m_drag->pressX) / entryWidth()));
}

void RampBar::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        endDrag(true);
}

void RampBar::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (m_model.stopPlace())
        emit activated();
}

void RampBar::endDrag(bool kept)
{
    if (std::exchange(m_drag, std::nullopt))
        m_model.gesture().end(kept);
}

bool RampBar::event(QEvent* event)
{
    if (m_drag)
        claimKeys(*event, {Qt::Key_Escape});
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut)
        endDrag(true);
    return QWidget::event(event);
}

void RampBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int stride = event->modifiers() & Qt::ShiftModifier ? 8 : 1;
    if (m_drag && key == Qt::Key_Escape)
        endDrag(false);
    else if (m_model.ramp() && (key == Qt::Key_Left || key == Qt::Key_Right))
        nudge(key == Qt::Key_Left ? -stride : stride);
    else if (m_model.ramp() && (key == Qt::Key_Up || key == Qt::Key_Down))
        selectNeighbour(key == Qt::Key_Up ? -1 : 1);
    else
        event->ignore();
}

void RampBar::nudge(int entries)
{
    if (m_model.stopPlace())
        m_model.moveStop(m_model.current(), m_model.current() + entries);
    else
        selectNeighbour(entries);
}

void RampBar::selectNeighbour(int direction)
{
    std::vector<Stop> stops = stopsOf(*m_model.ramp());
    if (direction < 0)
        std::ranges::reverse(stops);
    const auto next = std::ranges::find_if(
        stops, [&](const Stop& stop) { return (stop.index - m_model.current()) * direction > 0; });
    m_model.selectInRamp(*m_model.rampPlace(), (next == stops.end() ? stops.back() : *next).index);
}

/// At the current entry or, if that is a stop, halfway to the next.
void RampBar::addStopByKey()
{
    int index = m_model.current();
    if (const std::optional<int> place = m_model.stopPlace()) {
        const std::vector<Stop> stops = stopsOf(*m_model.ramp());
        const bool last = *place + 1 == std::ssize(stops);
        const int other = !last        ? stops[*place + 1].index
                          : *place > 0 ? stops[*place - 1].index
                                       : m_model.ramp()->to;
        index = (index + other) / 2;
    }
    m_model.moveStop(index, index);
}

} // namespace metablobs
