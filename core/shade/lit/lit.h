#pragma once

#include "core/field/field.h"
#include "core/shade/lit/sunlight.h"
#include "core/shade/tints/light_table.h"
#include "core/shade/tints/tint_plan.h"

namespace metablobs {

/// What lit shading needs to know of one frame.
struct Lighting {
    const Look& look;
    const LightTable& table;
    const DitherGrid& dither;
    View view;
    Sunlight sun;
    TintPlan tints;
};

/// Lights the rows of `strip` into the same rows of `indices`. The strip needs a margin, and tints if they
/// vary.
void lightStrip(const Lighting& lighting, const FieldStrip& strip, Plane<std::uint8_t> indices);

} // namespace metablobs
