#pragma once

#include "core/base/argb.h"
#include "core/field/view.h"

#include <array>
#include <cstdint>

namespace metablobs {

/// A colour between two palette entries. The lit kernel reads it as one little-endian word.
struct alignas(4) Mix {
    std::uint8_t low = 0;
    std::uint8_t high = 0;
    std::uint8_t share = 0;   ///< of `high`, in 256ths
    std::uint8_t pattern = 0; ///< in a table of bands: 0, or 1 + the number of the pattern drawn instead

    static Mix solid(int index);

    /// The colour at a fractional place in the palette.
    static Mix at(double index);

    /// By arithmetic: a dither defeats branch prediction.
    std::uint8_t pick(int threshold) const
    {
        return static_cast<std::uint8_t>(low + (high - low) * static_cast<int>(share > threshold));
    }

    std::uint8_t nearest() const { return pick(halfway); }

    Argb blend(const ColorTable& colors) const
    {
        return between(opaque(colors[low]), opaque(colors[high]), share);
    }

    bool operator==(const Mix&) const = default;

    static constexpr int halfway = 127;
};

/// Ordered dither. The pattern is fixed to the scene, so it crawls neither as blobs move nor as the view
/// pans.
class DitherGrid {
public:
    static constexpr int period = 8;

    /// Thresholds, 0 to 255, for the pixels of one row. Pixel x has the one at x modulo `period`, and the
    /// rest repeat them, so that a whole vector can be loaded from there.
    using Row = std::array<std::int32_t, 3 * period>;

    /// When not `enabled`, every threshold is halfway, which rounds.
    DitherGrid(const View& view, bool enabled);

    const Row& row(int y) const { return m_rows[y % period]; }

    /// Which squares of a checkerboard, fixed in the same way, the pixel is on: 0 or 1.
    int parity(int x, int y) const { return (x + y + m_parity) & 1; }

private:
    std::array<Row, period> m_rows{};
    int m_parity = 0;
};

/// A fractional place in a list of `count` rows, dithered to one of them.
inline int pickRow(float place, int count, int threshold)
{
    const float dithered = place + static_cast<float>(255 - threshold) / 256.0F;
    return static_cast<int>(std::min(std::max(0.0F, dithered), static_cast<float>(count - 1)));
}

} // namespace metablobs
