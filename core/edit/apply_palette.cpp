#include "core/edit/apply_palette.h"

#include "core/color/color_space.h"
#include "core/color/entry_edits.h"
#include "core/edit/fit_look.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace metablobs {
namespace {

/// Field shading shows every level as its own entry, so a short list must fill them all. The other
/// shadings name the entries that they use.
Scheme schemeOf(std::span<const Rgb> colors, Spread spread, Shading shading)
{
    const std::vector<Rgb> list(colors.begin(), colors.end());
    if (colors.size() == paletteSize
        || ((spread == Spread::Automatic || spread == Spread::Sorted) && shading != Shading::Field))
        return {.colors = list};
    return {.ramps = {{.colors = list, .blend = spread == Spread::Blend ? Blend::Oklab : Blend::None}}};
}

/// Entries past a short list are black, and a cycle must not bring them into the picture.
void keepCyclesWithin(Palette& palette, int count)
{
    std::erase_if(palette.cycles, [count](const Cycle& cycle) { return cycle.from >= count; });
    for (Cycle& cycle : palette.cycles)
        cycle.to = std::min(cycle.to, count - 1);
}

double lightnessOf(Rgb color)
{
    return toOklab(color).lightness;
}

/// Files that always hold 256 colours fill up with black. A long gradient that fades to black is not padded.
std::span<const Rgb> withoutPadding(std::span<const Rgb> colors)
{
    constexpr std::size_t leastPadding = 32;
    std::size_t count = colors.size();
    while (count > 0 && colors[count - 1] == Rgb{})
        --count;
    const bool fadesOut = count > 2 * fewColors && lightnessOf(colors[count - 1]) < 0.2;
    return colors.size() == paletteSize && count > 1 && count + leastPadding <= colors.size() && !fadesOut
               ? colors.first(count)
               : colors;
}

std::vector<Fill*> fillsOf(Look& look)
{
    std::vector<Fill*> fills;
    for (Band& band : look.bands)
        fills.insert(fills.end(), {&band.fill, &band.stipple});
    return fills;
}

void keepOwnColors(Scene& scene)
{
    Look& look = scene.look;
    OwnColors own{.scheme = shownScheme(scene.palette),
                  .cycles = scene.palette.cycles,
                  .tints = look.tints,
                  .background = look.background,
                  .clearIndex = look.clearIndex,
                  .colors = look.colors,
                  .outline = look.outline.index,
                  .contours = look.contours.index,
                  .glow = look.glow,
                  .antialias = look.surface.antialias};
    for (const Fill* fill : fillsOf(look))
        own.fills.push_back(fill->type == FillType::Index ? Tint{fill->index, fill->index}
                                                          : Tint{fill->first, fill->last});
    scene.ownColors = {std::move(own)};
}

void restoreFills(Look& look, std::span<const Tint> entries)
{
    const std::vector<Fill*> fills = fillsOf(look);
    for (std::size_t i = 0; i < fills.size() && fills.size() == entries.size(); ++i) {
        if (fills[i]->type == FillType::Index)
            fills[i]->index = entries[i].first;
        else if (entries[i].first != entries[i].last)
            std::tie(fills[i]->first, fills[i]->last) = std::pair(entries[i].first, entries[i].last);
    }
}

/// Returns the entries that now hold the colours.
EntrySet replaceScheme(Scene& scene, std::span<const Rgb> colors, Spread spread)
{
    const int shown = scene.palette.scheme;
    restoreOwnColors(scene);
    scene.palette.scheme = shown;
    keepOwnColors(scene);

    const ColorTable before = restColors(scene.palette);
    Scheme& scheme = shownScheme(scene.palette);
    scheme = schemeOf(colors, spread, scene.look.shading);
    scheme.loaded = true;
    // The clear entry is never drawn, so its colour stands once more after the others.
    const int clear = scene.look.clearIndex;
    if (clear >= 0 && clear < std::ssize(scheme.colors) && scheme.colors.size() < paletteSize)
        scheme.colors.push_back(colors[clear]);
    const int count = scheme.colors.empty() ? paletteSize : static_cast<int>(scheme.colors.size());
    keepCyclesWithin(scene.palette, count);
    const ColorTable after = restColors(scene.palette);
    fitLookToPalette(scene.look, before, std::span(after).first(count));
    return entryRange(0, count - 1);
}

} // namespace

std::vector<std::string> applyPalette(Scene& scene, std::span<const Rgb> colors, Placement placement)
{
    std::vector<std::string> notices;
    const bool atIndex = placement.spread == Spread::AtIndex;
    const int first = atIndex ? std::clamp(placement.index, 0, paletteSize - 1) : 0;
    const auto room = static_cast<std::size_t>(paletteSize - first);
    if (colors.size() > room) {
        notices.push_back("the palette has 256 entries, so the last " + std::to_string(colors.size() - room)
                          + " of " + std::to_string(colors.size()) + " colours were cut");
        colors = colors.first(room);
    }
    if (colors.empty())
        return notices;
    if (const std::span<const Rgb> unpadded = withoutPadding(colors);
        !atIndex && unpadded.size() < colors.size()) {
        notices.push_back("the black that pads its " + std::to_string(unpadded.size())
                          + " colours was left out");
        colors = unpadded;
    }
    std::vector<Rgb> sorted(colors.begin(), colors.end());
    if (placement.spread == Spread::Sorted) {
        std::ranges::stable_sort(sorted, {}, lightnessOf);
        colors = sorted;
    }

    const EntrySet filled =
        atIndex ? placeColors(scene.palette, first, colors) : replaceScheme(scene, colors, placement.spread);
    if (const std::size_t locked = (filled & entriesOf(scene.palette.locks)).count(); locked > 0)
        notices.push_back(locked == 1 ? "1 locked entry kept its colour"
                                      : std::to_string(locked) + " locked entries kept their colours");
    if (scene.palette.depth == Depth::SixBit && !std::ranges::equal(colors, colors, {}, cutToSixBits))
        notices.emplace_back(
            "the scene's palette has a depth of 6 bits, so the colours are shown cut to that");
    return notices;
}

bool wantsSorting(const Scene& scene, std::span<const Rgb> colors)
{
    const auto runsThroughEntries = [](const Band& band) { return band.fill.type == FillType::Ramp; };
    const Look& look = scene.look;
    if (colors.size() < 3
        || (look.shading != Shading::Field
            && (look.shading != Shading::Bands || std::ranges::none_of(look.bands, runsThroughEntries))))
        return false;

    // A gradient may rise and fall as it likes, so long as it does so in steps too small to read as rings.
    constexpr double visibleStep = 0.03;
    colors = withoutPadding(colors);
    double travel = 0.0;
    for (std::size_t i = 1; i < colors.size(); ++i)
        travel += std::abs(lightnessOf(colors[i]) - lightnessOf(colors[i - 1]));
    const auto [darkest, lightest] = std::ranges::minmax(colors, {}, lightnessOf);
    return travel > 1.5 * (lightnessOf(lightest) - lightnessOf(darkest))
           && travel > visibleStep * static_cast<double>(colors.size());
}

void restoreOwnColors(Scene& scene)
{
    if (scene.ownColors.empty())
        return;
    const OwnColors own = std::exchange(scene.ownColors, {}).front();
    Palette& palette = scene.palette;
    if (const auto loaded = std::ranges::find(palette.schemes, true, &Scheme::loaded);
        loaded != palette.schemes.end())
        palette.scheme = static_cast<int>(loaded - palette.schemes.begin()) + 1;
    else if (palette.own.loaded)
        palette.scheme = 0;
    else
        return; // the loaded scheme has been deleted, so what is left is the scene's own

    const ColorTable before = restColors(palette);
    shownScheme(palette) = own.scheme;
    palette.cycles = own.cycles;

    // Bands that were added since take the nearest of the old colours. The rest goes back exactly.
    Look& look = scene.look;
    const Look edited = look;
    const ColorTable after = restColors(palette);
    fitLookToPalette(look, before, std::span(after).first(own.colors));
    restoreFills(look, own.fills);
    look.tints = own.tints;
    look.background = own.background;
    look.outline.index = own.outline;
    look.contours.index = own.contours;
    look.clearIndex =
        edited.clearIndex < 0 && own.clearIndex >= edited.colors ? own.clearIndex : edited.clearIndex;
    const bool flattened = edited.colors <= static_cast<int>(fewColors) && look.clearIndex == own.clearIndex;
    look.glow = flattened && edited.glow == 0.0 ? own.glow : edited.glow;
    look.surface.antialias = edited.surface.antialias || (flattened && own.antialias);
}

} // namespace metablobs
