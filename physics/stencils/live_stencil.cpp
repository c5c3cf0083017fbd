#include "physics/stencils/live_stencil.h"

#include "core/base/eased.h"
#include "core/geometry/figure/soften.h"

#include <utility>

namespace metablobs {

void LiveStencil::set(const Stencil& settings, Vec2 position, std::uint64_t seed, int frame)
{
    const bool reshaped = settings.contours != m_settings.contours;
    if (reshaped) {
        const Bounds bounds = boundsOf(*settings.contours);
        m_radius = length(greater(-bounds.low, bounds.high));
    }
    if (reshaped || settings.softness != m_settings.softness)
        m_solidFigure.reset();
    if (reshaped || seed != m_seed || settings.swarm.count != m_settings.swarm.count
        || settings.swarm.scatter != m_settings.swarm.scatter) {
        m_plan.reset();
        m_tear = {};
    }
    m_melts = settings.melt.enabled && frame > settings.melt.frame && !settings.contours->empty();
    if (reshaped || !m_melts)
        m_melting.reset();
    m_settings = settings;
    m_seed = seed;
    m_placedBefore = std::exchange(m_placed, Similarity::of(position, settings.angle, settings.scale));
    if (m_placed != m_placedBefore) // it may be set again in one frame, as another blob is born
        m_movedFrom = m_placed;
}

void LiveStencil::advance(std::span<const Grip> grips, const Scene& scene, Solids& solids,
                          const std::stop_token& stop)
{
    m_movedFrom = m_placedBefore;
    if (m_melts) {
        if (!m_melting)
            m_melting.emplace(unmeltedPose(), m_placedBefore, m_seed);
        m_tear = {};
        return m_melting->advance(m_settings.melt, scene, solids, m_movedFrom, m_placed, stop);
    }
    if (grips.empty() && m_tear.isHealed())
        return;
    std::vector<Vec2> places;
    for (const SwarmPlan::Flight& flight : plan().flights)
        places.push_back(placeOf(flight));
    m_tear.advance(grips, places, plan().spacing * m_settings.scale, scene.fps);
}

void LiveStencil::draw(BlobPose& blob, double fps)
{
    StencilPose pose = m_melting ? wholePose() : unmeltedPose();
    if (m_melting)
        m_melting->draw(pose);
    if (pose != *m_pose)
        m_pose = Shared<StencilPose>(std::move(pose));
    blob.position = m_placed.offset;
    blob.velocity = (m_placed.offset - m_movedFrom.offset) * fps;
    blob.radius = m_radius * m_settings.scale;
    blob.stencil = m_pose;
}

std::optional<SolidFigure> LiveStencil::solid(double fps)
{
    constexpr double wholeEnough = 0.9;
    if (!m_settings.solid || m_melts || m_settings.gather < wholeEnough || m_settings.contours->empty())
        return std::nullopt;
    if (!m_solidFigure)
        m_solidFigure = std::make_shared<const Figure>(softened(*m_settings.contours, m_settings.softness));
    return SolidFigure{m_solidFigure, m_placed, m_movedFrom, fps};
}

const SwarmPlan& LiveStencil::plan()
{
    if (!m_plan)
        m_plan = planSwarm(Figure(*m_settings.contours), m_settings.swarm, m_seed);
    return *m_plan;
}

Vec2 LiveStencil::placeOf(const SwarmPlan::Flight& flight) const
{
    const Arrival arrival = arrivalAt(m_settings.gather, m_settings.swarm.stagger, flight.delay);
    return m_placed.apply(lerp(flight.start, flight.target, arrival.flown));
}

StencilPose LiveStencil::wholePose() const
{
    return {m_settings.contours, m_settings.angle, m_settings.scale, m_settings.softness};
}

/// Each blob is a bead as far as it is not a patch of the stencil's own field.
StencilPose LiveStencil::unmeltedPose()
{
    StencilPose pose = wholePose();
    if (m_settings.gather == 1.0 && m_tear.isHealed())
        return pose;

    constexpr double radiusInSpacings = 1.15; // at which a bead's bright half has the area that it stands for
    const std::vector<SwarmPlan::Flight>& flights = plan().flights;
    const double spacing = plan().spacing * m_settings.scale;
    pose.patchSpacing = plan().spacing;
    for (std::size_t i = 0; i < flights.size(); ++i) {
        const SwarmPlan::Flight& flight = flights[i];
        const Arrival arrival = arrivalAt(m_settings.gather, m_settings.swarm.stagger, flight.delay);
        const Vec2 torn = m_tear.offsetOf(i);
        const double fused = arrival.fused * (1.0 - eased(length(torn) / spacing));
        pose.addPatch(flight.target, fused);
        pose.addBead(placeOf(flight) + torn,
                     radiusInSpacings * spacing * std::lerp(flight.size, 1.0, arrival.flown), 1.0 - fused);
    }
    return pose;
}

} // namespace metablobs
