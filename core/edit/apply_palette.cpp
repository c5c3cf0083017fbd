#include "core/edit/apply_palette.h"

#include "core/color/entry_edits.h"
#include "core/edit/fit_look.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Field shading shows every level as its own entry, so a short list must fill them all. The other
/// shadings name the entries that they use.
Scheme schemeOf(std::span<const Rgb> colors, Spread spread, Shading shading)
{
    const std::vector<Rgb> list(colors.begin(), colors.end());
    if (colors.size() == paletteSize || (spread == Spread::Automatic && shading != Shading::Field))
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

/// Returns the entries that now hold the colours.
EntrySet replaceScheme(Scene& scene, std::span<const Rgb> colors, Spread spread)
{
    const ColorTable before = restColors(scene.palette);
    Scheme& scheme = shownScheme(scene.palette);
    scheme = schemeOf(colors, spread, scene.look.shading);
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

} // namespace metablobs
