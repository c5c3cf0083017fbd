#pragma once

#include "core/base/clock.h"
#include "core/field/view.h"

#include <array>
#include <cstdint>
#include <span>

namespace metablobs {

/// A fill that depends on the place and the time: x xor y, or one of the plasmas.
class Pattern {
public:
    Pattern(const Fill& fill, const Clock& clock, const View& view);

    /// Draws every second pixel of picture row `y`, from `x` for as long as `numbers` stays the same.
    /// Returns the pixel at which it stopped.
    std::size_t paintRun(std::span<const std::uint8_t> numbers, std::size_t x, int y,
                         std::uint8_t* row) const;

    /// Draws the pixels of picture row `y` from `x` on.
    void paintSpan(int x, int y, std::span<std::uint8_t> pixels) const;

private:
    /// Calls `use` with the function from a place along row `y` to the pattern's palette entry.
    template <typename Use>
    void withRow(int y, const Use& use) const;

    FillType m_type;
    int m_phase;
    std::array<std::uint8_t, 256> m_entries{}; ///< for each value of the pattern

    // In pattern pixels, as fixed-point numbers.
    std::uint64_t m_left; ///< the centre of picture pixel (0, 0)
    std::uint64_t m_top;
    std::uint64_t m_pitch; ///< from one picture pixel to the next
};

bool isPattern(const Fill& fill);

} // namespace metablobs
