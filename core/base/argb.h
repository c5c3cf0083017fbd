#pragma once

#include "core/base/rgb.h"

#include <cstdint>

namespace metablobs {

/// A pixel of a true-colour picture: 0xAARRGGBB, with straight alpha.
using Argb = std::uint32_t;

constexpr Argb opaque(Rgb color)
{
    return 0xff000000 | Argb{color.r} << 16 | Argb{color.g} << 8 | color.b;
}

constexpr int alphaOf(Argb pixel)
{
    return static_cast<int>(pixel >> 24);
}

constexpr Rgb colorOf(Argb pixel)
{
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel)};
}

/// `share` 256ths of the way from one pixel to another, rounded. Two channels share each product.
constexpr Argb between(Argb from, Argb to, int share)
{
    constexpr Argb even = 0x00ff00ff;
    const auto sum = [share](Argb a, Argb b) {
        return (a & even) * (256 - share) + (b & even) * share + 0x00800080;
    };
    return (sum(from, to) >> 8 & even) | (sum(from >> 8, to >> 8) & ~even);
}

} // namespace metablobs
