#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace metablobs {

/// An sRGB colour.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;
};

constexpr int paletteSize = 256;
using ColorTable = std::array<Rgb, paletteSize>;

/// The 8-bit value that a 6-bit VGA channel is shown as: 63 becomes 255.
constexpr std::uint8_t widenSixBit(int channel)
{
    return static_cast<std::uint8_t>(channel << 2 | channel >> 4);
}

/// The colour as a VGA shows it, which keeps the top six bits of each channel.
constexpr Rgb cutToSixBits(Rgb color)
{
    return {widenSixBit(color.r >> 2), widenSixBit(color.g >> 2), widenSixBit(color.b >> 2)};
}

/// `#rrggbb`.
std::string toHex(Rgb color);

/// Reads `rrggbb` or `rgb`, in either case, with or without `#`.
std::optional<Rgb> parseHex(std::string_view text);

} // namespace metablobs
