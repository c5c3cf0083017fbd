#include "core/edit/tint_edits.h"

#include "core/color/color_distance.h"
#include "core/color/ramp_edits.h"
#include "core/shade/tints/light_table.h"
#include "core/shade/tints/tints.h"

#include <algorithm>

namespace metablobs {
namespace {

std::vector<Tint> tintsIn(const Scene& scene)
{
    return tintsOf(scene.look, restColors(scene.palette));
}

/// Entries that nothing sets, and that no search for the nearest colour looks at.
std::optional<Tint> freeEntries(const Scene& scene, int count)
{
    const auto layers = topLayers(scene.palette);
    const auto found = std::search_n(layers.begin() + scene.look.colors, layers.end(), count, Layer::Black);
    const auto first = static_cast<int>(found - layers.begin());
    return found == layers.end() ? std::nullopt : std::optional(Tint{first, first + count - 1});
}

bool giveOwnRamp(Scene& scene, Tint& tint, Rgb color)
{
    const std::optional<Tint> room =
        freeEntries(scene, scene.look.colors <= static_cast<int>(fewColors) ? 7 : 13);
    if (!room || scene.look.shading != Shading::Lit || tint.first != tint.last)
        return false;
    tint = *room;
    const Rgb shadow = blended(restColors(scene.palette)[scene.look.background], color, 0.2);
    shownScheme(scene.palette)
        .ramps.push_back(
            {.from = tint.first,
             .to = tint.last,
             .stops = {{tint.first, shadow}, {swatchOf(tint), color}, {tint.last, {255, 255, 255}}}});
    return true;
}

} // namespace

bool showsTints(const Look& look)
{
    if (look.shading != Shading::Bands)
        return look.shading != Shading::Field;
    EntrySet bare = entryRange(look.glow > 0.0 ? 0 : static_cast<int>(look.threshold), paletteSize - 1);
    for (const Band& band : look.bands) {
        if (band.tint != Band::anyTint || band.fill.type == FillType::Tint
            || band.stipple.type == FillType::Tint)
            return true;
        if (band.fill.type != FillType::None)
            bare &= ~entryRange(band.from, band.to);
    }
    return bare.any();
}

bool comesFromTint(const Look& look, int index)
{
    const auto paintsByLevel = [index](const Band& band) {
        const Fill& fill = band.fill;
        if (fill.type == FillType::Index)
            return band.tint == Band::anyTint && fill.index == index;
        return fill.type != FillType::None && fill.type != FillType::Tint
               && entryRange(fill.first, fill.last)[index];
    };
    return look.shading == Shading::Lit
               ? look.surface.color == BaseColor::Tint
               : look.shading == Shading::Bands && std::ranges::none_of(look.bands, paintsByLevel);
}

Shades shadesOfTint(const Scene& scene, int tint)
{
    const Look& look = scene.look;
    const std::vector<Tint> tints = tintsIn(scene);
    tint = std::min(tint, static_cast<int>(tints.size()) - 1);
    Shades shades{entryRange(tints[tint].first, tints[tint].last), swatchOf(tints[tint])};
    for (const Band& band : look.bands) {
        if (look.shading == Shading::Bands && band.tint == tint && band.fill.type == FillType::Index)
            shades.entries.set(band.fill.index);
    }
    // In a full palette, one entry is lit with the rest of the gradient that it lies in.
    if (look.shading == Shading::Lit && shades.entries.count() == 1 && !freeEntries(scene, 13)) {
        const Scheme& scheme = shownScheme(scene.palette);
        const std::optional<int> ramp = topRampAt(scheme, shades.key);
        shades.entries = ramp ? entryRange(rampsOf(scheme)[*ramp].from, rampsOf(scheme)[*ramp].to)
                              : entryRange(0, look.colors - 1);
    }
    return shades;
}

void recolorTint(Scene& scene, int tint, Rgb color)
{
    const Shades shades = shadesOfTint(scene, tint);
    const ColorTable colors = restColors(scene.palette);
    if (colors[shades.key] == color)
        return;
    // Tints that are picked from the palette would be picked anew as it changes.
    std::vector<Tint>& tints = scene.look.tints = tintsIn(scene);
    if (!giveOwnRamp(scene, tints[std::min<std::size_t>(tint, tints.size() - 1)], color))
        recolor(scene.palette, shades, color, colors[scene.look.background]);
}

int tintLike(Scene& scene, Rgb color)
{
    constexpr double nearEnough = 0.12;
    std::vector<Tint> tints = tintsIn(scene);
    const ColorTable colors = restColors(scene.palette);
    const auto gapOf = [&](Tint tint) {
        return squaredDistance(toOklab(colors[swatchOf(tint)]), toOklab(color));
    };
    const auto nearest = std::ranges::min_element(tints, {}, gapOf);
    Tint own;
    if (gapOf(*nearest) < nearEnough * nearEnough || std::ssize(tints) >= mostTints
        || !giveOwnRamp(scene, own, color))
        return static_cast<int>(nearest - tints.begin());
    tints.push_back(own);
    scene.look.tints = tints;
    return static_cast<int>(tints.size()) - 1;
}

} // namespace metablobs
