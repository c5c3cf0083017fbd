#pragma once

#include "core/shade/tints/matcher.h"

#include <vector>

namespace metablobs {

Rgb blended(Rgb from, Rgb to, double share);

/// `base` at a light level: base * (ambient + sun colour * the rest) up to 1, and from there toward the
/// sun's own colour, which it reaches at `brightestLight`.
Rgb litColor(Rgb base, double light, const Sun& sun);

/// The palette entries for each base colour at each light level, and for the glow around it.
/// A row holds `glowSteps` cells, for levels from 0 up to the threshold, and then `lightSteps` + 1.
class LightTable {
public:
    static constexpr int glowSteps = 127;
    static constexpr int lightSteps = 384; ///< so that light 1 falls on a step
    static constexpr int rowSize = glowSteps + lightSteps + 1;
    static constexpr float stepsPerLight = lightSteps / static_cast<float>(brightestLight);

    LightTable() = default;

    /// A row for each of the look's tints.
    LightTable(const Look& look, const ColorTable& colors);

    /// A row for each of `bases`, without glow.
    LightTable(const Look& look, const ColorTable& colors, std::span<const Rgb> bases);

    int rows() const { return static_cast<int>(m_cells.size()) / rowSize; }
    const Mix* cells() const { return m_cells.data(); }

    /// The entry that a tint's glow has the colour of.
    int swatch(int row) const { return m_swatches[row]; }

    Mix lit(int row, float light) const
    {
        const float step = std::min(std::max(0.0F, light * stepsPerLight + 0.5F), float{lightSteps});
        return m_cells[row * rowSize + glowSteps + static_cast<int>(step)];
    }

    /// `nearness` runs from 0, where there is no field, to 1 at the threshold.
    Mix glow(int row, double nearness) const;

private:
    std::span<Mix> glowCells(int row);
    std::span<Mix> lightCells(int row);

    std::vector<Mix> m_cells;
    std::vector<int> m_swatches;
};

} // namespace metablobs
