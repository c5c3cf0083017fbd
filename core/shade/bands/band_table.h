#pragma once

#include "core/shade/tints/light_table.h"

#include <vector>

namespace metablobs {

/// What band shading draws at each level, for each tint and on both squares of the checkerboard.
class BandTable {
public:
    static constexpr int levels = 256;

    static constexpr int glowPart = 0;
    static constexpr int bodyPart = 1;

    BandTable() = default;
    BandTable(const Look& look, const LightTable& light);

    /// 1 when every tint is drawn alike.
    int tints() const { return static_cast<int>(m_cells.size()) / (2 * levels); }

    /// The cells for `parity` 0 or 1: `levels` of them for each tint in turn.
    const Mix* cells(int parity) const { return m_cells.data() + parity * m_cells.size() / 2; }

    /// What a cell shows: `glowPart`, `bodyPart`, or a number of its own for each band.
    int partAt(int parity, int tint, int level) const
    {
        return m_parts[std::min<std::size_t>(tint, m_parts.size() - 1)][parity][level];
    }

    /// The fills that `Mix::pattern` counts.
    std::span<const Fill> patterns() const { return m_patterns; }

private:
    std::span<Mix> row(int parity, int tint);
    void paint(const Band& band, const Fill& fill, int firstParity, int part, const LightTable& light);
    void dropTintsIfAlike();

    std::vector<Mix> m_cells;
    std::vector<std::array<std::array<std::uint8_t, levels>, 2>> m_parts; ///< by tint and parity
    std::vector<Fill> m_patterns;
};

} // namespace metablobs
