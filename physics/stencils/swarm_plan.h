#pragma once

#include "core/geometry/figure/figure.h"
#include "core/scene/blob/stencil.h"

#include <cstdint>
#include <span>

namespace metablobs {

/// The blobs of a gathering stencil, among its contours.
struct SwarmPlan {
    struct Flight {
        Vec2 start;
        Vec2 target;
        double delay = 0.0; ///< 0 for the first to set out, 1 for the last
        double size = 1.0;  ///< while it flies, in proportion to the others
    };

    double spacing = 0.0; ///< each blob stands for this much of the figure, squared
    std::vector<Flight> flights;
};

/// Targets that are spread evenly through the figure, and straight paths to them that do not cross.
SwarmPlan planSwarm(const Figure& figure, const Swarm& swarm, std::uint64_t seed);

/// How far one blob has come.
struct Arrival {
    double flown = 0.0; ///< the share of its path
    double fused = 0.0; ///< the share of it that has become the stencil's own field
};

/// Both are 0 at a `gather` of 0 and exactly 1 at 1, and move smoothly in between.
Arrival arrivalAt(double gather, double stagger, double delay);

} // namespace metablobs
