#pragma once

#include "core/shade/dither.h"

#include <span>

namespace metablobs {

/// Rounds levels to bytes, clamped to 0..255.
void roundLevels(const float* levels, std::span<std::uint8_t> rounded);

/// Dithers one picture row of tints to whole ones below `count`, as `pickRow` does.
void roundTints(const float* tints, int count, const DitherGrid::Row& thresholds,
                std::span<std::uint8_t> rounded);

} // namespace metablobs
