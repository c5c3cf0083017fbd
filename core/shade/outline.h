#pragma once

#include "core/field/field.h"

#include <cstdint>
#include <vector>

namespace metablobs {

/// Draws the pixels on one side of the edge whose centres lie within the outline's width of a pixel on
/// the other. It first reads which side each pixel is on. Without an outline, its calls do nothing.
class Outliner {
public:
    static constexpr int widest = 253; ///< picture pixels, so that a gap fits a byte

    void begin(const Look& look, const View& view);

    void read(Plane<std::uint8_t> levels);

    /// May be called from several threads at a time.
    void read(const FieldStrip& strip);

    void draw(Plane<std::uint8_t> indices);

private:
    template <typename Level>
    void readRow(const Level* levels, int y);

    void measureColumns();
    void drawRow(const std::uint8_t* gaps, std::uint8_t* indices) const;

    Outline m_outline;
    float m_threshold = 0.0F;
    int m_width = 0; ///< picture pixels

    /// For each pixel, how far up or down the nearest pixel on the other side is: 0 on that side itself.
    Plane<std::uint8_t> m_gaps;
    std::vector<std::uint8_t> m_storage;

    /// For each gap, how many pixels from its column on, sideways, are within the width.
    std::array<std::uint8_t, 256> m_spread{};
};

} // namespace metablobs
