#pragma once

#include "core/base/clock.h"
#include "core/base/limits.h"
#include "core/field/view.h"
#include "core/shade/bands/pattern_kernel.h"

#include <array>
#include <cstdint>
#include <span>

namespace metablobs {

/// A fill that depends on the place and the time: x xor y, or one of the plasmas.
class Pattern {
public:
    Pattern(const Fill& fill, const Clock& clock, const View& view);

    /// Draws the pixels of picture row `y` from `x` on, which may run a block past the picture's side.
    void paintSpan(int x, int y, std::span<std::uint8_t> pixels, PatternMask mask = {}) const;

private:
    static constexpr int overrun = 64 + PatternMask::padding;

    FillType m_type;
    int m_first;
    int m_last;
    int m_phase;

    // In pattern pixels, as fixed-point numbers.
    std::uint64_t m_top;   ///< the centre of the picture's first row
    std::uint64_t m_pitch; ///< from one picture pixel to the next

    double m_zoom;
    std::array<std::int16_t, limits::side + overrun>
        m_columns{}; ///< the pattern's, for each of the picture's
    std::array<std::uint8_t, limits::side + overrun> m_columnBytes{};
};

bool isPattern(const Fill& fill);

} // namespace metablobs
