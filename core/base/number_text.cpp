#include "core/base/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace metablobs {

std::string toText(double number)
{
    if (number == 0.0)
        return "0"; // for -0 too
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e16;
    std::array<char, 48> text{};
    const auto written = std::to_chars(text.data(), text.data() + text.size(), number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {text.data(), written.ptr};
}

std::string toText(double number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return toText(std::round(number * scale) / scale);
}

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double number = 0.0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

} // namespace metablobs
