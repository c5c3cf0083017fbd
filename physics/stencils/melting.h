#pragma once

#include "core/clip/stencil_pose.h"
#include "core/scene/scene.h"
#include "physics/liquid/drop_solver.h"

#include <cstdint>
#include <stop_token>

namespace metablobs {

/// A stencil that has become liquid. Its drops fill it from the start, but each is held in its place and
/// unseen, and takes over from the stencil's own field only as it is let go. So it starts with no jump.
class Melting {
public:
    /// `last` is the stencil's pose before it, at `placed`.
    Melting(const StencilPose& last, const Similarity& placed, std::uint64_t seed);

    /// One frame. What is still held moves with the stencil, from `before` to `placed`.
    void advance(const Melt& melt, const Scene& scene, Solids& solids, const Similarity& before,
                 const Similarity& placed, const std::stop_token& stop);

    void draw(StencilPose& pose) const;

private:
    struct Drop {
        Vec2 home; ///< among the contours
        Vec2 at;
        double delay = 0.0;  ///< 0 for the first to be let go, 1 for the last
        double fused = 1.0;  ///< less where the stencil was not whole
        double thawed = 0.0; ///< from 0 to 1
        bool gone = false;
    };

    void startAstray(const StencilPose& last, const Similarity& placed);
    void removeLeavers(const Scene& scene);

    double m_patchSpacing = 0.0;
    double m_spacing = 0.0; ///< in the scene
    double m_seconds = 0.0;
    std::vector<Drop> m_drops;
    std::vector<StencilPose::Bead> m_oldBeads; ///< of a stencil that was not whole; they fade out
    DropSolver m_solver;
};

} // namespace metablobs
