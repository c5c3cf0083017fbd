#pragma once

#include "core/base/vec2.h"

#include <box2d/b2_math.h>

namespace metablobs {

/// Box2D's tolerances are compiled in, in metres. At this scale it keeps a contact for every two
/// nodes within 3.2 px of each other, and walking those contacts is most of its work.
constexpr double pixelsPerMetre = 16.0;

/// Box2D silently cuts a speed above 2 m a step, which is 7680 px/s at 240 steps a second.
constexpr double fastestNode = 7'600.0;

inline float toMetres(double pixels)
{
    return static_cast<float>(pixels / pixelsPerMetre);
}

inline b2Vec2 toMetres(Vec2 pixels)
{
    return {toMetres(pixels.x), toMetres(pixels.y)};
}

inline Vec2 toPixels(b2Vec2 metres)
{
    return Vec2{metres.x, metres.y} * pixelsPerMetre;
}

} // namespace metablobs
