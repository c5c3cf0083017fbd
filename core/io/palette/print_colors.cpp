#include "core/io/palette/print_colors.h"

#include "core/color/color_space.h"

namespace metablobs {
namespace {

Rgb xyzToRgb(double x, double y, double z)
{
    // XYZ under D50 to linear sRGB, with Bradford's adaptation to D65.
    return fromLinear(3.1338561 * x - 1.6168667 * y - 0.4906146 * z,
                      -0.9787684 * x + 1.9161415 * y + 0.0334540 * z,
                      0.0719453 * x - 0.2289914 * y + 1.4052427 * z);
}

} // namespace

Rgb PrintColors::fromCmyk(double cyan, double magenta, double yellow, double black)
{
    ++m_cmykCount;
    const auto left = [black](double ink) { return toChannel((1.0 - ink) * (1.0 - black)); };
    return {left(cyan), left(magenta), left(yellow)};
}

Rgb PrintColors::fromLab(double lightness, double a, double b)
{
    ++m_labCount;
    const auto expand = [](double f) {
        constexpr double knee = 6.0 / 29.0;
        return f > knee ? f * f * f : 3.0 * knee * knee * (f - 4.0 / 29.0);
    };
    const double middle = (lightness + 16.0) / 116.0;
    const double x = 0.96422 * expand(middle + a / 500.0);
    const double y = expand(middle);
    const double z = 0.82521 * expand(middle - b / 200.0);
    return xyzToRgb(x, y, z);
}

Rgb PrintColors::fromXyz(double x, double y, double z)
{
    ++m_xyzCount;
    return xyzToRgb(x, y, z);
}

std::vector<std::string> PrintColors::notices() const
{
    std::vector<std::string> texts;
    const auto mention = [&](int count, const std::string& rest) {
        if (count > 0)
            texts.push_back((count == 1 ? "1 colour was" : std::to_string(count) + " colours were") + rest);
    };
    mention(m_cmykCount, " converted from CMYK without a print profile, and may look brighter than in print");
    mention(m_labCount, " converted from Lab to the nearest that sRGB can show");
    mention(m_xyzCount, " converted from XYZ to the nearest that sRGB can show");
    return texts;
}

} // namespace metablobs
