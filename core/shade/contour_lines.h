#pragma once

#include "core/field/field.h"

#include <cstdint>

namespace metablobs {

/// On either side of zero. The field is 0 over whole areas, which have no line to show.
constexpr double lowestContourLine = 1.0;

/// Whether a line is drawn at that level.
bool hasContourLine(double level);

/// Draws the look's contour lines over the rows of `indices` that `strip` covers.
void drawContourLines(const Look& look, const View& view, const FieldStrip& strip,
                      Plane<std::uint8_t> indices);

} // namespace metablobs
