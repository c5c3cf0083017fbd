#pragma once

#include "core/base/vec2.h"

#include <box2d/b2_math.h>

namespace metablobs {

/// Box2D's tolerances are compiled in, in metres. At this scale bodies overlap by 0.16 px at rest.
constexpr double pixelsPerMetre = 32.0;

/// Box2D silently cuts a speed above 2 m a step, which is 15360 px/s at 240 steps a second.
constexpr double fastestNode = 15'000.0;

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
