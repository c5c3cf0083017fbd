#include "core/shade/layers.h"

#include "core/shade/bands/band_table.h"
#include "core/shade/contour_lines.h"
#include "core/shade/landscape/land_colors.h"

#include <numeric>

namespace metablobs {
namespace {

using IndexByLevel = std::array<int, BandTable::levels>;

/// Gradients are cut into steps of this many levels.
constexpr int layerStep = 16;

/// Whether the look draws something else from `level` on, and not merely the next shade of a gradient.
bool startsRegion(const Look& look, int level)
{
    const auto hasEdge = [level](const Band& band) {
        return level == std::min(band.from, band.to) || level == std::max(band.from, band.to) + 1;
    };
    if (look.shading == Shading::Field)
        return false;
    return level == static_cast<int>(std::ceil(look.threshold))
           || (look.shading == Shading::Bands && std::ranges::any_of(look.bands, hasEdge));
}

IndexByLevel bandIndices(Look look, const ColorTable& colors, double tint)
{
    look.glow = 0.0;
    if (look.shading == Shading::Lit)
        look.bands.clear();
    const BandTable table(look, LightTable(look, colors));
    const Mix* cells =
        table.cells(0) + pickRow(static_cast<float>(tint), table.tints(), Mix::halfway) * BandTable::levels;
    IndexByLevel indices{};
    std::transform(cells, cells + BandTable::levels, indices.begin(), [&](Mix mix) -> int {
        if (mix.pattern == 0)
            return mix.nearest();
        const Fill& fill = table.patterns()[mix.pattern - 1];
        return std::midpoint(fill.first, fill.last);
    });
    return indices;
}

IndexByLevel indicesByLevel(const Scene& scene, double tint)
{
    const Look& look = scene.look;
    const ColorTable colors = restColors(scene.palette);
    if (look.shading == Shading::Bands || look.shading == Shading::Lit)
        return bandIndices(look, colors, tint);
    IndexByLevel indices{};
    std::iota(indices.begin(), indices.end(), 0);
    if (look.shading == Shading::Landscape) {
        const LandTable table(look, colors);
        for (int& level : indices)
            level = table.ground(static_cast<float>(level), 1.0F, IndexBrush{});
    }
    return indices;
}

/// Whether each level starts a run of one index that is long enough to be a band in its own right.
bool startsFlatRun(const ColorTable& colors, const IndexByLevel& indices, int level)
{
    constexpr int shortest = layerStep / 2;
    const auto colorAt = [&](int at) { return colors[indices[std::min(at, BandTable::levels - 1)]]; };
    return colorAt(level - 1) != colorAt(level) && colorAt(level) == colorAt(level + shortest);
}

} // namespace

Layers layersOf(const Scene& scene, double tint)
{
    const Look& look = scene.look;
    const ColorTable colors = restColors(scene.palette);
    const IndexByLevel indices = indicesByLevel(scene, tint);
    // Field and band shading round the level, so their edges lie half a level lower.
    const bool rounds = look.shading == Shading::Field || look.shading == Shading::Bands;

    Layers layers{.background = indices[0]};
    int start = 0;
    for (int level = 1; level < BandTable::levels; ++level) {
        const bool hasDrifted =
            level - start >= layerStep && colors[indices[level]] != colors[indices[start]];
        if (!startsRegion(look, level) && !startsFlatRun(colors, indices, level) && !hasDrifted)
            continue;
        start = level;
        const bool isEdge = level == static_cast<int>(std::ceil(look.threshold));
        layers.stack.push_back({.level = rounds   ? level - 0.5
                                         : isEdge ? look.threshold
                                                  : level,
                                .index = indices[level]});
    }
    return layers;
}

std::vector<double> contourLevels(const Look& look, double low, double high)
{
    std::vector<double> levels;
    if (!look.contours.show || look.shading == Shading::Landscape)
        return levels;
    const double spacing = look.contours.spacing;
    const double first = look.threshold + std::ceil((low - look.threshold) / spacing) * spacing;
    for (int line = 0; first + line * spacing <= high; ++line) {
        if (hasContourLine(first + line * spacing))
            levels.push_back(first + line * spacing);
    }
    return levels;
}

} // namespace metablobs
