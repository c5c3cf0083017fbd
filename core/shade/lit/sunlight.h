#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// x runs to the right of the picture, y down it, and z up out of the canvas.
struct Vec3 {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 a, double factor)
{
    return {a.x * factor, a.y * factor, a.z * factor};
}
constexpr double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The zero vector stays zero.
inline Vec3 normalized(Vec3 a)
{
    const double size = std::sqrt(dot(a, a));
    return size > 0.0 ? a * (1.0 / size) : a;
}

/// The sun, in the scene's coordinates.
struct Sunlight {
    /// `turn` is how far the scene is turned clockwise under the sun, in degrees.
    Sunlight(const Sun& sun, const Canvas& canvas, double turn = 0.0);

    /// The sunlight on a surface at `point` that faces it.
    double strengthAt(Vec2 point) const
    {
        return intensity / (1.0 + fade * dot(point - place, point - place));
    }

    Vec2 bearing;   ///< toward the sun, along the canvas; of length 1
    Vec3 direction; ///< toward the sun; of length 1
    Vec2 place;     ///< what decay measures from: below the sun, were it half a diagonal from the centre
    double intensity;
    double fade; ///< the decay, for each square canvas pixel of distance
};

} // namespace metablobs
