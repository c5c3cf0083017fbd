#pragma once

#include "core/field/field.h"
#include "core/shade/bands/band_table.h"
#include "core/shade/bands/pattern.h"
#include "core/shade/tints/tint_plan.h"

namespace metablobs {

/// Band shading, in two steps, so that the levels can be looked at in between.
class BandPainter {
public:
    /// Writes the rounded levels, and keeps each pixel's tint if it will matter.
    void readField(Field& field, const BandTable& table, const Pose& pose, TintMixing mixing,
                   const DitherGrid& dither, Plane<std::uint8_t> levels);

    /// Replaces those levels with indices.
    void paint(const BandTable& table, const Clock& clock, const View& view, const DitherGrid& dither,
               Plane<std::uint8_t> pixels);

private:
    TintPlan m_plan;
    std::vector<std::uint8_t> m_tints; ///< one for each pixel, when the plan varies
    std::vector<Pattern> m_patterns;
};

} // namespace metablobs
