#include "ui/panels/falloff/curve_editor.h"

#include "core/geometry/falloff/falloff_flaw.h"
#include "ui/panels/falloff/curve_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace metablobs {
namespace {

constexpr double pointReach = 8.0; ///< pixels
constexpr double snapParts = 20.0;
constexpr double fineParts = 1000.0;

double roundedToParts(double value, double parts)
{
    return std::round(value * parts) / parts + 0.0; // + 0.0 turns -0 into 0
}

} // namespace

CurveEditor::CurveEditor(CurveModel& model) : m_model(model)
{
    nameControl(this, "curve", tr("Falloff curve"),
                tr("From the middle of a blob, on the left, to its reach.\n"
                   "Click to add a point, drag to move it, right-click to remove it.\n"
                   "The arrow keys nudge the point; Page Up and Page Down choose another."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    keepKeys(this);
    addActions();
    connect(&model, &CurveModel::changed, this, &CurveEditor::refresh);
    refresh();
}

void CurveEditor::addActions()
{
    m_snap = localAction(this, tr("Snap to Grid"), {Qt::SHIFT | Qt::Key_S}, [this] { update(); });
    m_snap->setCheckable(true);
    m_remove = localAction(this, tr("Remove Point"), {Qt::Key_Delete, Qt::Key_Backspace},
                           [this] { m_model.removePoint(); });
    localAction(this, tr("Add Point"), {Qt::Key_Insert, Qt::Key_Return, Qt::Key_Enter},
                [this] { addPointByKey(); });
    localAction(this, tr("Previous Point"), {Qt::Key_PageUp, Qt::CTRL | Qt::Key_Left},
                [this] { m_model.selectPoint(m_model.point() - 1); });
    localAction(this, tr("Next Point"), {Qt::Key_PageDown, Qt::CTRL | Qt::Key_Right},
                [this] { m_model.selectPoint(m_model.point() + 1); });
    localAction(this, tr("First Point"), {Qt::Key_Home}, [this] { m_model.selectPoint(0); });
    localAction(this, tr("Last Point"), {Qt::Key_End},
                [this] { m_model.selectPoint(static_cast<int>(m_model.points().size())); });
}

void CurveEditor::refresh()
{
    if (!m_drag) // the scale must not move under the pointer
        m_plot.fit(Curve(m_model.falloff()));
    update();
}

void CurveEditor::resizeEvent(QResizeEvent* /*event*/)
{
    m_plot.area = QRectF(rect()).adjusted(7.0, 1.0, -8.0, -2.0);
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QFont small = font();
    small.setPixelSize(std::max(9, fontMetrics().height() * 2 / 3));
    painter.setFont(small);
    m_plot.paintGrid(painter, palette(), m_snap->isChecked());
    const std::optional<CurveModel::Mark> threshold = m_model.threshold();
    if (threshold)
        m_plot.paintThreshold(painter, palette(), threshold->value, threshold->label);
    painter.setPen(hasFocus() ? palette().highlight().color() : ruleColor(palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    painter.setRenderHint(QPainter::Antialiasing);
    const Curve curve(m_model.falloff());
    m_plot.paintCurve(painter, palette(), curve);
    if (const std::optional<FalloffFlaw> flaw = threshold ? findFlaw(curve) : std::nullopt) {
        painter.setPen(QPen(faded(warningColor(palette()), 0.7), 1.0));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(positionOf({flaw->t, curve(flaw->t - 1e-9)}), 6.5, 6.5);
    }
    paintPoints(painter);
}

void CurveEditor::paintPoints(QPainter& painter) const
{
    const bool real = m_model.falloff().formula.empty();
    painter.setPen(QPen(real ? palette().text().color() : dimTextColor(palette()), real ? 1.5 : 1.0));
    for (int place = 0; place < std::ssize(m_model.points()); ++place) {
        const bool selected = place == m_model.point() && (real || hasFocus());
        const double radius = selected ? 4.5 : real ? 3.5 : 2.5;
        painter.setBrush(selected ? palette().highlight() : palette().base());
        painter.drawEllipse(positionOf(m_model.points()[place]), radius, radius);
    }
}

std::optional<int> CurveEditor::pointNear(QPointF position) const
{
    const auto gap = [&](Vec2 point) { return QLineF(positionOf(point), position).length(); };
    const auto nearest = std::ranges::min_element(m_model.points(), {}, gap);
    if (gap(*nearest) > pointReach)
        return std::nullopt;
    return static_cast<int>(nearest - m_model.points().begin());
}

Vec2 CurveEditor::snapped(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    const double parts = m_snap->isChecked() != modifiers.testFlag(Qt::ShiftModifier) ? snapParts : fineParts;
    const Vec2 exact = m_plot.toCurve(position);
    Vec2 point{roundedToParts(exact.x, parts), roundedToParts(exact.y, parts)};
    // 0 and 1 always pull a little: a curve that misses zero by a hair has a visible rim.
    constexpr double pull = 2.5;
    for (const double mark : {0.0, 1.0}) {
        const QPointF offset = positionOf({mark, mark}) - position;
        point.x = std::abs(offset.x()) < pull ? mark : point.x;
        point.y = std::abs(offset.y()) < pull ? mark : point.y;
    }
    return point;
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    if (m_drag)
        return;
    const std::optional<int> grabbed = pointNear(event->position());
    if (grabbed)
        m_model.selectPoint(*grabbed);
    if (grabbed && event->button() == Qt::RightButton)
        m_model.removePoint();
    if (event->button() != Qt::LeftButton)
        return;
    m_drag = Drag{.press = event->position()};
    m_model.gesture().begin();
    if (grabbed)
        m_drag->grip = positionOf(m_model.points()[*grabbed]) - event->position();
    else
        m_model.addPoint(snapped(event->position(), event->modifiers()));
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        setCursor(pointNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
        return;
    }
    m_drag->moved = m_drag->moved || (event->position() - m_drag->press).manhattanLength() >= 2.0;
    if (m_drag->moved)
        m_model.movePoint(snapped(event->position() + m_drag->grip, event->modifiers()));
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        endDrag(true);
}

void CurveEditor::endDrag(bool kept)
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_model.gesture().end(kept);
    refresh();
}

bool CurveEditor::event(QEvent* event)
{
    if (m_drag)
        claimKeys(*event, {Qt::Key_Escape});
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut)
        endDrag(true);
    return QWidget::event(event);
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_drag && key == Qt::Key_Escape)
        endDrag(false);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        nudge({key == Qt::Key_Left ? -1.0 : 1.0, 0.0}, event->modifiers());
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        nudge({0.0, key == Qt::Key_Down ? -1.0 : 1.0}, event->modifiers());
    else
        event->ignore();
}

void CurveEditor::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers)
{
    const bool snapping = m_snap->isChecked();
    const double stride = modifiers & Qt::ShiftModifier ? 0.1 : snapping ? 1.0 / snapParts : 0.01;
    const auto stepped = [&](double value, double sign) {
        return sign == 0.0 ? value
                           : roundedToParts(value + sign * stride, snapping ? snapParts : 10.0 * fineParts);
    };
    const Vec2 point = m_model.points()[m_model.point()];
    m_model.movePoint({stepped(point.x, direction.x), stepped(point.y, direction.y)});
}

/// On the curve, halfway to the next point or, from the last, to the one before.
void CurveEditor::addPointByKey()
{
    const std::vector<Vec2>& points = m_model.points();
    const int first = std::min(m_model.point(), static_cast<int>(points.size()) - 2);
    const double t = roundedToParts((points[first].x + points[first + 1].x) / 2.0, fineParts);
    m_model.addPoint({t, roundedToParts(Curve(m_model.falloff())(t), fineParts)});
}

} // namespace metablobs
