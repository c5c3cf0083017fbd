#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace metablobs {

/// The shortest text that reads back as the same number. No locale affects these functions.
std::string toText(double number);

/// Rounded to at most `decimals` places, with no trailing zeros.
std::string toText(double number, int decimals);

/// The finite number that the whole of `text` spells, if it spells one.
std::optional<double> parseNumber(std::string_view text);

} // namespace metablobs
