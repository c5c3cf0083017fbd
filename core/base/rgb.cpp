#include "core/base/rgb.h"

#include <charconv>

namespace metablobs {

std::string toHex(Rgb color)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : {color.r, color.g, color.b})
        text += {digits[channel / 16], digits[channel % 16]};
    return text;
}

std::optional<Rgb> parseHex(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    unsigned bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 3 && text.size() != 6) || std::from_chars(text.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    const auto channel = [&](int place) {
        return static_cast<std::uint8_t>(text.size() == 6 ? bits >> (8 * place)
                                                          : (bits >> (4 * place) & 15) * 17);
    };
    return Rgb{channel(2), channel(1), channel(0)};
}

} // namespace metablobs
