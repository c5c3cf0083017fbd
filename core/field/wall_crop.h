#pragma once

#include "core/field/block.h"
#include "core/field/view.h"

namespace metablobs {

/// Keeps the blobs' edge from passing walls that crop. Beyond them the field lies below the threshold, by
/// more the further out it is: were it to drop to 0, traced and smoothed edges would stop short of the wall.
class WallCrop {
public:
    WallCrop() = default;
    WallCrop(const Scene& scene, const View& view);

    bool isActive() const { return m_walls.crop && m_walls.custom; }

    /// What is left of `level` at a point of the scene.
    double cropped(double level, Vec2 at) const;

    void applyTo(Block& block) const;

private:
    Walls m_walls;
    double m_threshold = 0.0;
    View m_view;
};

} // namespace metablobs
