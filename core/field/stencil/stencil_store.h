#pragma once

#include "core/field/stencil/stencil_source.h"

#include <list>

namespace metablobs {

/// What the field keeps of stencils between frames: their figures, and the distances of those that stand
/// still.
class StencilStore {
public:
    /// Call before each picture. It forgets what the last few have not used.
    void age();

    const Figure& figureOf(const StencilPose& pose);

    /// How a picture is cut into blocks.
    struct Layout {
        int width = 0;
        int height = 0;
        int margin = 0;
        int blocks = 0;

        bool operator==(const Layout&) const = default;
    };

    /// Gives each source its kept blocks, if it was at the same place lately and there is room.
    void lend(std::span<StencilSource> sources, const Layout& layout);

private:
    struct KeptFigure {
        SharedPolygons contours;
        double softness = 0.0;
        Figure figure;
        int idle = 0; ///< pictures since it was used
    };

    struct KeptDistances {
        const Figure* figure = nullptr;
        Similarity placed;
        double range = 0.0;
        Layout layout;
        double pixels = 0.0; ///< the most that its blocks can come to hold
        std::vector<KeptBlock> blocks;
        int idle = 0;
    };

    std::list<KeptFigure> m_figures;
    std::vector<KeptDistances> m_distances;
};

} // namespace metablobs
