#include "physics/liquid/solids.h"

#include "core/base/limits.h"

namespace metablobs {
namespace {

class WallBoundary final : public Boundary {
public:
    WallBoundary(Axis axis, double place, double inward) : m_axis(axis), m_place(place)
    {
        m_normal.*axis = inward;
    }

    Extent extent() const override
    {
        Extent beyond = Extent{}.grown(2.0 * limits::coordinate);
        Vec2& face = m_normal.*m_axis > 0.0 ? beyond.high : beyond.low;
        face.*m_axis = m_place;
        return beyond;
    }

    Clearance clearance(Vec2 point) const override
    {
        return {(point.*m_axis - m_place) * m_normal.*m_axis, m_normal};
    }

private:
    Axis m_axis;
    double m_place;
    Vec2 m_normal;
};

class BarrierBoundary final : public Boundary {
public:
    explicit BarrierBoundary(const Barrier& barrier) : m_barrier(barrier), m_extent(barrier.extent()) {}

    Extent extent() const override { return m_extent; }
    Clearance clearance(Vec2 point) const override { return m_barrier.clearance(point); }

private:
    Barrier m_barrier;
    Extent m_extent;
};

class FigureBoundary final : public Boundary {
public:
    explicit FigureBoundary(SolidFigure figure) : m_figure(std::move(figure)), m_extent(m_figure.extent()) {}

    Extent extent() const override { return m_extent; }
    Clearance clearance(Vec2 point) const override { return m_figure.clearance(point); }

private:
    SolidFigure m_figure;
    Extent m_extent;
};

} // namespace

std::shared_ptr<const Boundary> boundaryOf(const SolidFigure& figure)
{
    return std::make_shared<FigureBoundary>(figure);
}

Boundaries surfacesOf(const Extent& room, std::span<const Barrier> barriers)
{
    Boundaries surfaces;
    for (const Barrier& barrier : barriers)
        surfaces.push_back(std::make_shared<BarrierBoundary>(barrier));
    for (const Axis axis : bothAxes) {
        if (room.low.*axis > -limits::coordinate)
            surfaces.push_back(std::make_shared<WallBoundary>(axis, room.low.*axis, 1.0));
        if (room.high.*axis < limits::coordinate)
            surfaces.push_back(std::make_shared<WallBoundary>(axis, room.high.*axis, -1.0));
    }
    return surfaces;
}

Floater::Touch Floater::touch(Vec2 point) const
{
    if (outline.empty())
        return {.gap = {distance(point, centre) - radius, directionOr(point - centre, {0.0, -1.0})}};

    double nearest = HUGE_VAL;
    double place = 0.0; // in sides
    Vec2 away;
    bool inside = false;
    for (std::size_t i = 0, before = outline.size() - 1; i < outline.size(); before = i++) {
        const Vec2 side = outline[i] - outline[before];
        const Vec2 offset = point - outline[before];
        if ((outline[before].y > point.y) != (outline[i].y > point.y))
            inside ^= (cross(side, offset) > 0.0) == (side.y > 0.0);
        const double share = std::clamp(dot(offset, side) / (dot(side, side) + 1e-12), 0.0, 1.0);
        if (const Vec2 gap = offset - side * share; dot(gap, gap) < nearest) {
            nearest = dot(gap, gap);
            place = static_cast<double>(before) + share;
            away = gap;
        }
    }
    const std::size_t nodes = velocities.size();
    const double along = place / sidesPerNode - 0.5 + static_cast<double>(nodes);
    const auto node = static_cast<std::size_t>(along);
    const double sign = inside ? -1.0 : 1.0;
    return {.gap = {sign * std::sqrt(nearest),
                    directionOr(away * sign, directionOr(point - centre, {0.0, -1.0}))},
            .node = node % nodes,
            .nextNode = (node + 1) % nodes,
            .nextShare = along - static_cast<double>(node)};
}

double Solids::toSurfaces(Vec2 point, double range) const
{
    double nearest = range;
    for (const auto& surface : surfaces) {
        if (surface->extent().grown(range).contains(point))
            nearest = std::min(nearest, surface->clearance(point).distance);
    }
    return nearest;
}

double Solids::toFloaters(Vec2 point, double range) const
{
    double nearest = range;
    for (const Floater& floater : floaters) {
        if (floater.extent().grown(range).contains(point))
            nearest = std::min(nearest, floater.touch(point).gap.distance);
    }
    return nearest;
}

} // namespace metablobs
