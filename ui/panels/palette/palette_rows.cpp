#include "ui/panels/palette/palette_rows.h"

#include "core/color/layers.h"

#include <algorithm>

namespace metablobs {

std::vector<PaletteRow> paletteRows(const Palette& palette, PaletteView view, int mostRows)
{
    const auto layers = topLayers(palette);
    std::vector<PaletteRow> rows;
    std::vector<PaletteRow> others;
    const bool few =
        view == PaletteView::Ramps && std::ranges::count(layers, Layer::Black) >= paletteSize - 40;
    std::optional<int> last;
    for (int index = 0; index < paletteSize; ++index) {
        const std::optional<int> ramp =
            view == PaletteView::Ramps ? topRampAt(shownScheme(palette), index) : std::nullopt;
        if (ramp) {
            if (ramp != last)
                rows.push_back({.cells = 0});
            rows.back().entries.push_back(index);
            ++rows.back().cells;
        } else if (view == PaletteView::Grid || layers[index] != Layer::Black) {
            if (others.empty() || std::ssize(others.back().entries) == others.back().cells || (last && !few))
                others.push_back({.cells = few ? 8 : 16});
            others.back().entries.push_back(index);
        }
        last = ramp;
    }
    rows.insert(rows.end(), others.begin(), others.end());
    if (!few) // so that a new ramp stays where its entries were
        std::ranges::sort(rows, {}, [](const PaletteRow& row) { return row.entries.front(); });
    return view == PaletteView::Ramps && (rows.empty() || std::ssize(rows) > mostRows)
               ? paletteRows(palette, PaletteView::Grid, mostRows)
               : rows;
}

} // namespace metablobs
