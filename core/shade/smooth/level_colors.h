#pragma once

#include "core/shade/look_tables.h"
#include "core/shade/smooth/paint.h"

namespace metablobs {

/// What field or band shading draws at each level, in one frame's colours. Whole levels form stretches.
/// Within one the colour is interpolated, and between two there is an edge, half a level from either.
class LevelColors {
public:
    struct Cell {
        Paint paint; ///< without the patterns
        /// Each is 0, or 1 + the number of a pattern that has half of the pixel.
        std::array<std::uint8_t, 2> patterns{};
        std::uint8_t first = 0; ///< with `last`, the levels of its stretch
        std::uint8_t last = 0;
    };
    using Row = std::array<Cell, BandTable::levels>;

    void update(const Look& look, const LookTables& tables, const ColorTable& colors);

    int tints() const { return static_cast<int>(m_rows.size()); }
    const Row& row(int tint) const { return m_rows[std::min(tint, tints() - 1)]; }
    const Paint& entry(int index) const { return m_entries[index]; }

    /// Whether only the ground shows around level 0.
    bool startsBare() const;

private:
    void fillField(const Look& look, const ColorTable& colors);
    void fillBands(const Look& look, const BandTable& table, int tint, Rgb glow);

    std::array<Paint, paletteSize> m_entries;
    std::vector<Row> m_rows;
};

} // namespace metablobs
