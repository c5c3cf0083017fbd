#include "core/color/color_space.h"

#include "core/base/vec2.h"

#include <algorithm>

namespace metablobs {
namespace {

using Light = std::array<double, 3>;

double decodeSrgb(double share)
{
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

/// Light to the nearest sRGB byte without a call of pow, which would be most of the cost of a ramp.
class SrgbEncoder {
public:
    SrgbEncoder()
    {
        for (int byte = 0; byte < 256; ++byte)
            m_ceilings[byte] = decodeSrgb((byte + 0.5) / 255.0);
        std::uint8_t byte = 0;
        for (int cell = 0; cell <= cells; ++cell) {
            if (m_ceilings[byte] <= static_cast<double>(cell) / cells)
                ++byte;
            m_lowest[cell] = byte;
        }
    }

    std::uint8_t operator()(double light) const
    {
        light = light > 0.0 ? std::min(light, 1.0) : 0.0;
        const std::uint8_t byte = m_lowest[static_cast<int>(light * cells)];
        return static_cast<std::uint8_t>(byte + (light >= m_ceilings[byte] ? 1 : 0));
    }

private:
    /// Finer than the darkest step of sRGB, 1/3295, so that a cell holds one boundary at most.
    static constexpr int cells = 4096;

    std::array<double, 256> m_ceilings{};
    std::array<std::uint8_t, cells + 1> m_lowest{};
};

Light toLight(const Oklab& color)
{
    const auto cubed = [](double root) { return root * root * root; };
    const double l = cubed(color.lightness + 0.3963377774 * color.a + 0.2158037573 * color.b);
    const double m = cubed(color.lightness - 0.1055613458 * color.a - 0.0638541728 * color.b);
    const double s = cubed(color.lightness - 0.0894841775 * color.a - 1.2914855480 * color.b);
    return {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
            -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
            -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
}

bool fitsSrgb(const Oklab& color)
{
    constexpr double slack = 1e-4; // less than half of the smallest step
    return std::ranges::all_of(toLight(color),
                               [](double light) { return light > -slack && light < 1.0 + slack; });
}

double wrapDegrees(double angle)
{
    return angle - 360.0 * std::floor(angle / 360.0);
}

} // namespace

std::uint8_t toChannel(double share)
{
    return share > 0.0 ? static_cast<std::uint8_t>(std::lround(std::min(share, 1.0) * 255.0)) : 0;
}

Rgb fromLinear(double red, double green, double blue)
{
    static const SrgbEncoder encode;
    return {encode(red), encode(green), encode(blue)};
}

Hsv toHsv(double red, double green, double blue)
{
    const double most = std::max({red, green, blue});
    const double range = most - std::min({red, green, blue});
    if (range == 0.0)
        return {.value = most};
    const double sixths = most == red     ? (green - blue) / range
                          : most == green ? (blue - red) / range + 2.0
                                          : (red - green) / range + 4.0;
    return {wrapDegrees(60.0 * sixths), range / most, most};
}

Hsv toHsv(Rgb color)
{
    return toHsv(color.r / 255.0, color.g / 255.0, color.b / 255.0);
}

Oklab toOklab(Rgb color)
{
    const double r = decodeSrgb(color.r / 255.0);
    const double g = decodeSrgb(color.g / 255.0);
    const double b = decodeSrgb(color.b / 255.0);
    const double l = std::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    const double m = std::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    const double s = std::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

Oklch toOklch(Rgb color)
{
    const Oklab lab = toOklab(color);
    if (color.r == color.g && color.g == color.b)
        return {.lightness = lab.lightness};
    return {lab.lightness, std::hypot(lab.a, lab.b), wrapDegrees(toDegrees(std::atan2(lab.b, lab.a)))};
}

Rgb toRgb(const Hsv& color)
{
    const double sixths = wrapDegrees(color.hue) / 60.0;
    const auto channel = [&](double offset) {
        const double place = sixths + offset - (sixths + offset < 6.0 ? 0.0 : 6.0);
        const double absence = std::clamp(std::min(place, 4.0 - place), 0.0, 1.0);
        return toChannel(color.value * (1.0 - color.saturation * absence));
    };
    return {channel(5.0), channel(3.0), channel(1.0)};
}

Rgb toRgb(const Oklab& color)
{
    const Light light = toLight(color);
    return fromLinear(light[0], light[1], light[2]);
}

Rgb toRgb(const Oklch& color)
{
    const Vec2 direction = rotated({1.0, 0.0}, toRadians(color.hue));
    const auto withChroma = [&](double chroma) {
        return Oklab{color.lightness, chroma * direction.x, chroma * direction.y};
    };
    if (fitsSrgb(withChroma(color.chroma)))
        return toRgb(withChroma(color.chroma));
    double inside = 0.0;
    double outside = color.chroma;
    for (int halving = 0; halving < 16; ++halving) {
        const double middle = (inside + outside) / 2.0;
        (fitsSrgb(withChroma(middle)) ? inside : outside) = middle;
    }
    return toRgb(withChroma(inside));
}

} // namespace metablobs
