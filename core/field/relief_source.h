#pragma once

#include "core/field/block.h"
#include "core/field/view.h"
#include "core/geometry/height_grid.h"

#include <memory>

namespace metablobs {

/// A relief as a view sees it. Catmull-Rom splines join its heights, so it passes through each of them and
/// stays smooth when magnified. Beyond its edges it keeps the height of the edge.
class ReliefSource {
public:
    /// The heights of the last few reliefs are remembered, so this is cheap from the second time on.
    ReliefSource(const Scene& scene, const Relief& relief, const View& view);

    double levelAt(Vec2 picturePoint) const;
    void addTo(Block& block) const;

private:
    std::shared_ptr<const HeightGrid> m_heights;
    double m_low;
    double m_rise;
    Vec2 m_origin; ///< the picture's corner, in cells of the grid
    Vec2 m_cellsPerPixel;
};

} // namespace metablobs
