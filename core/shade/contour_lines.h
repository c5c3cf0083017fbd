#pragma once

#include "core/field/field.h"

#include <cstdint>

namespace metablobs {

/// Whether a line is drawn at that level. The field is 0 over whole areas, which have no line to show.
bool hasContourLine(double level);

/// Draws the look's contour lines over the rows of `indices` that `strip` covers.
void drawContourLines(const Look& look, const View& view, const FieldStrip& strip,
                      Plane<std::uint8_t> indices);

} // namespace metablobs
