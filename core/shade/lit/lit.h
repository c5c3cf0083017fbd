#pragma once

#include "core/field/field.h"
#include "core/shade/lit/inflation.h"
#include "core/shade/lit/sunlight.h"
#include "core/shade/tints/light_table.h"
#include "core/shade/tints/tint_plan.h"

namespace metablobs {

class LightColors;
struct RunPlan;

/// What lit shading needs to know of one frame.
struct Lighting {
    const Look& look;
    const LightTable& table;
    View view;
    Sunlight sun;
    TintPlan tints;
    const Inflation* inflation = nullptr; ///< read only when the profile is `inflate`
};

/// `inflation` must have been built for the frame.
Lighting lightingOf(const Look& look, const LightTable& table, const Canvas& canvas, const Pose& pose,
                    const View& view, Inflation& inflation);

/// Lights the rows of `strip` into the same rows of `indices`. The strip needs a margin, and tints if they
/// vary.
void lightStrip(const Lighting& lighting, const DitherGrid& dither, const FieldStrip& strip,
                Plane<std::uint8_t> indices);

/// The same in true colour, into the plan's pixels.
void lightStrip(const Lighting& lighting, const LightColors& colors, const RunPlan& plan,
                const FieldStrip& strip);

} // namespace metablobs
