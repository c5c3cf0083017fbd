#pragma once

#include "core/field/tint_blend.h"
#include "core/shade/dither.h"

#include <span>

namespace metablobs {

/// Rounds levels to bytes, clamped to 0..255.
void roundLevels(const float* levels, std::span<std::uint8_t> rounded);

/// Dithers one picture row of tints to whole ones below `count`, as `pickRow` does.
void roundTints(const float* tints, int count, const DitherGrid::Row& thresholds,
                std::span<std::uint8_t> rounded);

/// The same for blends of tints.
void pickTints(const TintBlend* blends, int count, const DitherGrid::Row& thresholds,
               std::span<std::uint8_t> picked);

/// One picture row on its way through a table of bands.
struct BandRow {
    std::span<std::uint8_t> pixels;      ///< levels on the way in, indices on the way out
    const std::uint8_t* tints = nullptr; ///< null when `offsets` holds them
    DitherGrid::Row offsets{};           ///< of each column's cells in the table
    DitherGrid::Row thresholds{};
    std::uint8_t* patterns = nullptr; ///< receives each pixel's `Mix::pattern`
};

/// Looks each pixel up in `cells`, at its offset + 256 * its tint + its level.
void lookUpBands(const Mix* cells, const BandRow& row);

} // namespace metablobs
