#include "core/shade/lit/sunlight.h"

namespace metablobs {

Sunlight::Sunlight(const Sun& sun, const Canvas& canvas, double turn)
    : bearing(rotated({1.0, 0.0}, -toRadians(sun.azimuth + turn))), intensity(sun.intensity)
{
    const Vec2 size{1.0 * canvas.width, 1.0 * canvas.height};
    const Vec2 along = bearing * std::cos(toRadians(sun.elevation));
    direction = {along.x, along.y, std::sin(toRadians(sun.elevation))};
    place = (size + along * length(size)) / 2.0;
    fade = sun.decay / dot(size, size);
}

} // namespace metablobs
