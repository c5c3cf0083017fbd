#include "physics/collision/solid_figure.h"

namespace metablobs {

Extent SolidFigure::extent() const
{
    const Bounds bounds = boundsOf(figure->bounds(), placed);
    return {bounds.low, bounds.high};
}

Clearance SolidFigure::clearance(Vec2 point, double range) const
{
    const Vec2 own = placed.undo(point);
    const bool inside = figure->encloses(own);
    const std::optional<Vec2> nearest = figure->nearestTo(own, inside ? HUGE_VAL : range / placed.scale());
    if (!nearest)
        return {range, {0.0, -1.0}};
    const Vec2 away = point - placed.apply(*nearest);
    return {inside ? -length(away) : length(away), directionOr(inside ? -away : away, {0.0, -1.0})};
}

void SolidFigure::repel(Body& body, double seconds) const
{
    constexpr double friction = 0.2;
    constexpr double flattest = 0.35; // the share of its size within which a ring's centre is stopped too
    constexpr double recovery = 0.25; // of a depth, in one step

    // Slows `velocity` so that it uses up no more than the gap, or makes good some of a depth.
    const auto change = [&](Vec2 at, Vec2 velocity, Clearance gap) -> Vec2 {
        const Vec2 relative = velocity - velocityAt(at);
        const double approach = -dot(relative, gap.normal);
        const double allowed = gap.distance > 0.0
                                   ? gap.distance / seconds
                                   : std::max(gap.distance * recovery / seconds, -ejectionSpeed(body));
        if (approach <= allowed)
            return {};
        const double stop =
            std::max(approach - allowed, body.bounce() > 0.0 ? approach * (1.0 + body.bounce()) : 0.0);
        return gap.normal * stop
               - cappedAt(relative + gap.normal * approach, body.nodeCount() > 1 ? friction * stop : 0.0);
    };

    const double furthest = length(body.sweptExtent(seconds).size());
    const Clearance centre = clearance(body.centre(), furthest);
    if (centre.distance >= furthest)
        return;
    if (body.nodeCount() > 1) {
        // A corner that has come in between two nodes is felt only by the centre.
        const bool impaled =
            centre.distance < 0.0 || body.surrounds(body.centre() - centre.normal * centre.distance);
        body.push(change(
            body.centre(), body.velocity(),
            {impaled ? -body.size() : centre.distance - flattest * body.innerRadius(), centre.normal}));
    }
    for (std::size_t i = 0; i < body.nodeCount(); ++i) {
        const Vec2 node = body.positions()[i];
        const double range =
            body.radii()[i] + length(body.velocities()[i] - velocityAt(node)) * seconds + 1.0;
        const Clearance gap = clearance(node, range);
        // A node that has passed through a stroke faces away from it, and must be let back.
        if (gap.distance < range && dot(gap.normal, body.outwards()[i]) < 0.3)
            body.velocities()[i] +=
                change(node, body.velocities()[i], {gap.distance - body.radii()[i], gap.normal});
    }
}

} // namespace metablobs
