#pragma once

#include "core/scene/scene.h"

#include <algorithm>

namespace metablobs {

/// Which part of the scene a picture shows, and how large. Pixel (x, y) samples `toScene({x + 0.5, y +
/// 0.5})`.
struct View {
    int width = 0;
    int height = 0;
    double scale = 1.0; ///< picture pixels to a canvas pixel
    Vec2 origin;        ///< the scene point at the picture's top left corner

    Vec2 toPicture(Vec2 scenePoint) const { return (scenePoint - origin) * scale; }
    Vec2 toScene(Vec2 picturePoint) const { return picturePoint / scale + origin; }
    bool operator==(const View&) const = default;
};

/// The scene's own pixels.
inline View ownView(const Canvas& canvas)
{
    return {.width = canvas.width, .height = canvas.height};
}

/// The whole canvas, as large as fits, in the middle of a picture of that size. Circles stay round.
inline View fittedView(const Canvas& canvas, int width, int height)
{
    const double scale = std::min(1.0 * width / canvas.width, 1.0 * height / canvas.height);
    const Vec2 origin{(canvas.width - width / scale) / 2.0, (canvas.height - height / scale) / 2.0};
    return {.width = width, .height = height, .scale = scale, .origin = origin};
}

} // namespace metablobs
