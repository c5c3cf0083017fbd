#pragma once

#include "core/base/argb.h"
#include "core/shade/tints/light_table.h"

namespace metablobs {

/// A LightTable in one frame's colours. A row holds twice its steps of light, so that no two are more than
/// a shade apart, and in its last cell the colour of the glow.
class LightColors {
public:
    static constexpr int rowBits = 10;
    static constexpr int lightSteps = 2 * LightTable::lightSteps;
    static constexpr int glowCell = (1 << rowBits) - 1;
    static_assert(lightSteps < glowCell);

    void update(const LightTable& table, const ColorTable& colors);

    const Argb* cells() const { return m_cells.data(); }

private:
    std::vector<Argb> m_cells;
};

} // namespace metablobs
