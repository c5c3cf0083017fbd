#pragma once

#include "core/scene/look/band.h"

#include <cstdint>
#include <span>

namespace metablobs {

/// Confines a pattern to the pixels that have its number.
struct PatternMask {
    static constexpr int padding = 32; ///< bytes that may be read past the last pixel's number

    const std::uint8_t* numbers = nullptr; ///< null for every pixel
    std::uint8_t number = 0;
};

/// Part of a picture row, in a pattern's own pixels.
struct PatternRow {
    FillType type = FillType::Xor;
    int phase = 0;
    int v = 0;
    const std::int16_t* columns = nullptr;     ///< each pixel's u
    const std::uint8_t* columnBytes = nullptr; ///< the low bytes of those, padded as the mask is
    double zoom = 1.0;                         ///< picture pixels to one of the pattern
    int first = 0;                             ///< palette entry
    int last = 0;
    PatternMask mask;
};

void paintPatternRow(const PatternRow& row, std::span<std::uint8_t> pixels);

} // namespace metablobs
