#pragma once

#include "core/geometry/falloff/falloff.h"

/// A falloff's shape as text for the clipboard, which a spreadsheet can also give and take.
namespace metablobs {

/// The formula, or the interpolation's name and then a line of t and value for each point.
std::string shapeToText(const Falloff& falloff);

/// Reads that, pairs of numbers in any brackets, or a formula. Throws Error unless the result is valid.
Falloff shapeFromText(std::string_view text);

} // namespace metablobs
