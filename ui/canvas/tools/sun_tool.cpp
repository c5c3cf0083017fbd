#include "ui/canvas/tools/sun_tool.h"

#include "ui/canvas/marks.h"
#include "ui/document/document.h"

#include <QPainter>

namespace metablobs {
namespace {

constexpr double sunRadius = 6.0;

bool hasSun(const Stage& stage)
{
    return stage.scene().look.shading == Shading::Lit || stage.isLandscape();
}

/// The radius of the circle on which the sun sets.
double horizonRadius(const Stage& stage)
{
    const QSizeF size = stage.viewport().visibleRect().size();
    return std::max(1.0, std::min(size.width(), size.height()) / 2.0 - 2.0 * sunRadius);
}

QPointF sunPlace(const Stage& stage)
{
    const Sun& sun = stage.scene().look.sun;
    return stage.viewport().visibleRect().center()
           + QLineF::fromPolar(horizonRadius(stage) * std::cos(toRadians(sun.elevation)), sun.azimuth).p2();
}

} // namespace

bool SunTool::isUnder(const Stage& stage, const Pointer& pointer)
{
    return hasSun(stage) && QLineF(sunPlace(stage), pointer.widget).length() <= 2.0 * sunRadius;
}

QString SunTool::hint() const
{
    return Tool::tr("Drag the sun. It is overhead in the middle, and sets at the rim.");
}

Qt::CursorShape SunTool::cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const
{
    return Qt::PointingHandCursor;
}

bool SunTool::press(const Stage& stage, const Pointer& pointer)
{
    if (!isUnder(stage, pointer))
        return false;
    bench().document.begin(Tool::tr("Move Sun"));
    return true;
}

void SunTool::move(const Stage& stage, const Pointer& pointer)
{
    const QLineF ray(stage.viewport().visibleRect().center(), pointer.widget);
    const double elevation = toDegrees(std::acos(std::min(1.0, ray.length() / horizonRadius(stage))));
    bench().document.preview([&](Scene& scene) {
        scene.look.sun.azimuth = std::round(ray.angle());
        scene.look.sun.elevation = std::round(elevation);
    });
}

void SunTool::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    if (!hasSun(stage))
        return;
    const QPointF centre = sunPlace(stage);
    if (!hover || isUnder(stage, *hover)) {
        painter.setPen(QPen(marks::guide, 0.0, Qt::DotLine));
        painter.drawEllipse(stage.viewport().visibleRect().center(), horizonRadius(stage),
                            horizonRadius(stage));
    }
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const QPointF ray = QLineF::fromPolar(sunRadius, degrees).p2();
        marks::drawLine(painter, QPolygonF({centre + ray * 1.45, centre + ray * 1.9}), marks::active);
    }
    marks::drawHandle(painter, centre, marks::active, sunRadius);
}

} // namespace metablobs
