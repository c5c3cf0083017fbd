#include "ui/canvas/emitter_marks.h"

#include "core/edit/emitter_edits.h"
#include "ui/canvas/marks.h"
#include "ui/document/selection.h"

#include <QLineF>

namespace metablobs {
namespace {

void paintCone(QPainter& painter, const Stage& stage, const Cone& cone)
{
    constexpr int halfSides = 16;
    std::vector<Vec2> outline{cone.apex};
    for (int side = -halfSides; side <= halfSides; ++side)
        outline.push_back(cone.rim(1.0 * side / halfSides));
    marks::drawLoop(painter, stage.toWidget(outline), marks::selected, Qt::DashLine);
    marks::drawHandle(painter, stage.toWidget(cone.aimHandle()), marks::selected, 5.0);
    marks::drawHandle(painter, stage.toWidget(cone.spreadHandle()), marks::active);
}

void paintArea(QPainter& painter, const Stage& stage, Vec2 centre, Vec2 area)
{
    const Vec2 half = area / 2.0;
    const Vec2 other{half.x, -half.y};
    const std::vector<Vec2> corners{centre - half, centre + other, centre + half, centre - other};
    marks::drawLoop(painter, stage.toWidget(corners), marks::selected, Qt::DotLine);
}

/// A small arrowhead, of one size at any zoom.
void paintNozzle(QPainter& painter, const Stage& stage, const Nozzle& nozzle, QColor color)
{
    const QPointF centre = stage.toWidget(nozzle.position);
    const double angle = QLineF(centre, stage.toWidget(nozzle.position + aimOf(nozzle.direction))).angle();
    const auto corner = [&](double reach, double turn) {
        return centre + QLineF::fromPolar(reach, angle + turn).p2();
    };
    marks::drawLoop(
        painter, QPolygonF({corner(9.0, 0.0), corner(8.0, 130.0), corner(2.5, 180.0), corner(8.0, -130.0)}),
        color);
}

} // namespace

Cone::Cone(const Stage& stage, const Emitter& emitter, const Nozzle& nozzle)
    : apex(nozzle.position), direction(nozzle.direction), spread(emitter.spread)
{
    constexpr double shortest = 45.0; // widget units
    length = std::max(metablobs::length(reachOf(emitter, stage.scene().world)),
                      shortest / stage.viewport().scale());
}

void paintEmitters(QPainter& painter, const Stage& stage, const Scene& shown, const Selection& selection,
                   bool all)
{
    for (const Spray& spray : stage.pose().sprays) {
        const Nozzle& nozzle = spray.nozzle;
        const Emitter* selected =
            selection.contains(nozzle.handle) ? findEmitter(shown, nozzle.handle) : nullptr;
        if (selected)
            paintCone(painter, stage, Cone(stage, *selected, nozzle));
        if (selected && selected->area != Vec2{})
            paintArea(painter, stage, nozzle.position, selected->area);
        if (selected || all)
            paintNozzle(painter, stage, nozzle, selected ? marks::selected : marks::guide);
    }
}

} // namespace metablobs
