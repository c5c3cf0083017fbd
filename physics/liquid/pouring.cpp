#include "physics/liquid/pouring.h"

#include <numbers>

namespace metablobs {

double placeInNozzle(std::int64_t number)
{
    const double turns = static_cast<double>(number) * std::numbers::phi;
    return turns - std::floor(turns) - 0.5;
}

void pourBirths(DropStore& drops, const Scene& scene, const Emitter& emitter, std::span<const Birth> births)
{
    const double spacing = scene.liquids[emitter.liquid].fluid.spacing;
    const double leastSpeed = 10.0 * spacing;
    const double speed = std::max((emitter.speed.x + emitter.speed.y) / 2.0, leastSpeed);
    const double width = std::clamp(emitter.rate * squared(spacing) / speed - length(emitter.area), 0.0,
                                    1.0 * std::max(scene.canvas.width, scene.canvas.height));
    const bool bursts = static_cast<double>(births.size()) > emitter.rate / scene.fps + 2.0;
    const auto count = std::min<std::size_t>(births.size(), drops.roomFor(scene, emitter.liquid));
    for (std::size_t i = 0; i < count; ++i) {
        const Birth& birth = births[i];
        const Vec2 heading = directionOr(birth.velocity, aimOf(emitter.direction));
        const double across = placeInNozzle(birth.number);
        const Vec2 offset =
            bursts ? rotated({spacing * std::sqrt(static_cast<double>(i) / std::numbers::pi), 0.0},
                             2.0 * std::numbers::pi * across)
                   : perpendicular(heading) * (width * across) + birth.velocity * birth.headStart;
        drops.add(emitter.liquid, birth.position + offset, birth.velocity, {});
    }
}

} // namespace metablobs
