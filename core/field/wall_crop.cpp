#include "core/field/wall_crop.h"

namespace metablobs {

WallCrop::WallCrop(const Scene& scene, const View& view)
    : m_walls(scene.world.walls), m_threshold(scene.look.threshold), m_view(view)
{
}

double WallCrop::cropped(double level, Vec2 at) const
{
    constexpr double slope = 16.0; // levels a pixel, about that of a ring's edge
    const double beyond =
        std::max({m_walls.left ? m_walls.from.x - at.x : 0.0, m_walls.right ? at.x - m_walls.to.x : 0.0,
                  m_walls.top ? m_walls.from.y - at.y : 0.0, m_walls.bottom ? at.y - m_walls.to.y : 0.0});
    return isActive() && beyond > 0.0 ? std::min(level, std::max(m_threshold - slope * beyond, 0.0)) : level;
}

void WallCrop::applyTo(Block& block) const
{
    if (!isActive())
        return;
    const Box inside = pixelsBetween(m_view.toPicture(m_walls.from), m_view.toPicture(m_walls.to), block.box);
    if (inside.width() == block.box.width() && inside.height() == block.box.height())
        return;
    for (int y = 0; y < block.box.height(); ++y) {
        for (int x = 0; x < block.box.width(); ++x) {
            if (float& level = block.level[y * Block::side + x]; level > 0.0F)
                level = static_cast<float>(
                    cropped(level, m_view.toScene(block.box.corner() + Vec2{x + 0.5, y + 0.5})));
        }
    }
}

} // namespace metablobs
