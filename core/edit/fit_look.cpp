#include "core/edit/fit_look.h"

#include "core/color/color_distance.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace metablobs {
namespace {

/// Gives each entry of the old palette one of the new. Entries that differed stay different while
/// there are similar colours to spare, or a body and its rim would become one flat shape.
class EntryMap {
public:
    EntryMap(const ColorTable& before, std::span<const Rgb> colors, int clearIndex)
        : m_before(before), m_colors(colors), m_clearIndex(clearIndex)
    {
    }

    int operator()(int old)
    {
        const int index = shared(old);
        m_taken.set(index);
        return index;
    }

    /// The same, but leaves the new entry free for others.
    int shared(int old)
    {
        if (old == m_clearIndex)
            return old;
        if (!m_chosen[old])
            m_chosen[old] = mostSimilar(toOklab(m_before[old]));
        return *m_chosen[old];
    }

private:
    int mostSimilar(const Oklab& wanted) const
    {
        constexpr double costOfReuse = 0.1;
        int best = 0;
        double least = HUGE_VAL;
        for (int index = 0; index < std::ssize(m_colors); ++index) {
            const double cost =
                squaredDistance(toOklab(m_colors[index]), wanted) + (m_taken[index] ? costOfReuse : 0.0);
            if (index != m_clearIndex && cost < least) {
                least = cost;
                best = index;
            }
        }
        return best;
    }

    const ColorTable& m_before;
    std::span<const Rgb> m_colors;
    int m_clearIndex;
    std::array<std::optional<int>, paletteSize> m_chosen;
    std::bitset<paletteSize> m_taken;
};

void fitFill(Fill& fill, EntryMap& map, const Look& look)
{
    if (fill.type == FillType::Index) {
        fill.index = map(fill.index);
    } else if (fill.type != FillType::None && fill.type != FillType::Tint) {
        // A run of entries has no counterpart in someone else's order, so it keeps its share of the palette.
        const int lowest = look.clearIndex == 0 && look.colors > 1 ? 1 : 0;
        if (std::max(fill.first, fill.last) >= look.colors) {
            fill.first = lowest + fill.first * (look.colors - lowest) / paletteSize;
            fill.last = lowest + fill.last * (look.colors - lowest) / paletteSize;
        }
    }
}

} // namespace

void fitLookToPalette(Look& look, const ColorTable& before, std::span<const Rgb> colors)
{
    if (colors.empty())
        return;
    colors = colors.first(std::min<std::size_t>(colors.size(), paletteSize));
    look.colors = static_cast<int>(colors.size());
    if (look.clearIndex >= look.colors)
        look.clearIndex = -1;

    // What shows most chooses first.
    EntryMap map(before, colors, look.clearIndex);
    look.background = map(look.background);
    if (look.outline.width > 0)
        map(look.outline.index);
    for (Band& band : look.bands) {
        fitFill(band.fill, map, look);
        fitFill(band.stipple, map, look);
    }
    // Neighbouring tints are alike on purpose: forced apart, they would stripe every seam.
    for (Tint& tint : look.tints)
        tint.first = tint.last = map.shared(swatchOf(tint));
    look.outline.index = map(look.outline.index);
    look.contours.index = map(look.contours.index);

    if (colors.size() <= fewColors) {
        look.glow = 0.0;
        look.surface.antialias = false;
    }
}

} // namespace metablobs
