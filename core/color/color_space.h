#pragma once

#include "core/base/rgb.h"

namespace metablobs {

struct Hsv {
    double hue = 0.0;        ///< degrees; any angle is accepted, and 0 up to 360 is given
    double saturation = 0.0; ///< 0 to 1
    double value = 0.0;      ///< 0 to 1
};

/// Björn Ottosson's space, in which equal distances look about equal.
struct Oklab {
    double lightness = 0.0; ///< 0 to 1
    double a = 0.0;
    double b = 0.0;
};

/// OKLab in polar form.
struct Oklch {
    double lightness = 0.0;
    double chroma = 0.0; ///< sRGB reaches about 0.32
    double hue = 0.0;    ///< degrees
};

/// The nearest byte to a share from 0 to 1. Anything outside is clamped, and NaN gives 0.
std::uint8_t toChannel(double share);

/// From amounts of light, 0 to 1, clamped in the same way.
Rgb fromLinear(double red, double green, double blue);

/// From sRGB channels as shares, 0 to 1.
Hsv toHsv(double red, double green, double blue);

Hsv toHsv(Rgb color);
Oklab toOklab(Rgb color);
Oklch toOklch(Rgb color);

Rgb toRgb(const Hsv& color);

/// Channels that leave sRGB are clamped.
Rgb toRgb(const Oklab& color);

/// A colour outside sRGB keeps its lightness and hue, and loses chroma until it fits.
Rgb toRgb(const Oklch& color);

} // namespace metablobs
