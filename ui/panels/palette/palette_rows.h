#pragma once

#include "core/color/palette.h"

namespace metablobs {

enum class PaletteView {
    Ramps, ///< a row for each ramp, and then the other entries that are set
    Grid,  ///< all entries, 16 by 16
};

struct PaletteRow {
    std::vector<int> entries;
    int cells = 16; ///< across its width; the last may be empty
};

/// Never empty. Ramps that would need more than `mostRows` are shown as the grid.
std::vector<PaletteRow> paletteRows(const Palette& palette, PaletteView view, int mostRows);

} // namespace metablobs
