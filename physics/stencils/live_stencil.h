#pragma once

#include "core/clip/pose.h"
#include "core/scene/blob/stencil.h"
#include "physics/collision/solid_figure.h"
#include "physics/stencils/melting.h"
#include "physics/stencils/swarm_plan.h"
#include "physics/stencils/tear.h"

namespace metablobs {

/// One stencil of a running scene: whole, gathering, torn or melting.
class LiveStencil {
public:
    /// Takes on the settings and the place of the present frame. `seed` scatters its blobs.
    void set(const Stencil& settings, Vec2 position, std::uint64_t seed, int frame);

    bool isMelting() const { return m_melts; }

    /// Lets a frame pass, after `set`. `solids` matter only while it is melting.
    void advance(std::span<const Grip> grips, const Scene& scene, Solids& solids,
                 const std::stop_token& stop);

    /// Fills in all but the emission. Poses share what has not changed between them.
    void draw(BlobPose& blob, double fps);

    /// None unless it is solid and whole.
    std::optional<SolidFigure> solid(double fps);

private:
    const SwarmPlan& plan();
    Vec2 placeOf(const SwarmPlan::Flight& flight) const;
    StencilPose wholePose() const;
    StencilPose unmeltedPose();

    Stencil m_settings;
    std::uint64_t m_seed = 0;
    Similarity m_placed;
    Similarity m_placedBefore; ///< before the last `set`
    Similarity m_movedFrom;    ///< a frame ago, or where it is if it was only put there
    double m_radius = 0.0;     ///< of the circle about the origin that holds the contours

    // Each is made when it is first needed.
    std::optional<SwarmPlan> m_plan;
    std::shared_ptr<const Figure> m_solidFigure;

    Tear m_tear;
    bool m_melts = false;
    std::optional<Melting> m_melting;
    Shared<StencilPose> m_pose;
};

} // namespace metablobs
