#pragma once

#include <cmath>

namespace metablobs {

/// A place or a direction, in canvas pixels unless said otherwise. y points down.
struct Vec2 {
    double x = 0.0;
    double y = 0.0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a)
{
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor)
{
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator*(double factor, Vec2 a)
{
    return a * factor;
}
constexpr Vec2 operator/(Vec2 a, double divisor)
{
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b)
{
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b)
{
    return a = a - b;
}
constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share)
{
    return from + (to - from) * share;
}

constexpr Vec2 lesser(Vec2 a, Vec2 b)
{
    return {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
}

constexpr Vec2 greater(Vec2 a, Vec2 b)
{
    return {a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y};
}

/// A quarter turn from the x axis toward the y axis: clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b)
{
    return length(a - b);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 a)
{
    const double size = length(a);
    return size > 0.0 ? a / size : a;
}

/// Turned clockwise on screen.
inline Vec2 rotated(Vec2 a, double radians)
{
    return a * std::cos(radians) + perpendicular(a) * std::sin(radians);
}

constexpr double toRadians(double degrees)
{
    return degrees * (M_PI / 180.0);
}
constexpr double toDegrees(double radians)
{
    return radians * (180.0 / M_PI);
}

} // namespace metablobs
