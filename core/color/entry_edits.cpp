#include "core/color/entry_edits.h"

#include "core/color/color_space.h"
#include "core/color/ramp_edits.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

/// A layer of runs as one slot for each entry, which is the easier form to change.
using Slots = std::array<std::optional<Rgb>, paletteSize>;

template <typename Change>
void changeSlots(std::vector<ColorRun>& runs, const EntrySet& entries, const Change& newColor)
{
    Slots slots;
    for (const ColorRun& run : runs)
        std::ranges::copy(run.colors, slots.begin() + run.index);
    const Slots before = slots;
    for (const int index : indicesOf(entries))
        slots[index] = newColor(index);
    if (slots == before)
        return;
    runs.clear();
    for (int index = 0; index < paletteSize; ++index) {
        if (!slots[index])
            continue;
        if (index == 0 || !slots[index - 1])
            runs.push_back({.index = index});
        runs.back().colors.push_back(*slots[index]);
    }
}

void clearSlots(std::vector<ColorRun>& runs, const EntrySet& entries)
{
    changeSlots(runs, entries, [](int) { return std::nullopt; });
}

EntrySet withoutLocks(const Palette& palette, const EntrySet& entries)
{
    return entries & ~entriesOf(palette.locks);
}

/// The colours after the unlocked ones among `entries` have been put in another order.
template <typename Reorder>
ColorTable reordered(const Palette& palette, const EntrySet& entries, const Reorder& reorder)
{
    const ColorTable before = fullDepthColors(palette);
    const std::vector<int> targets = indicesOf(withoutLocks(palette, entries));
    std::vector<int> sources = targets;
    if (!sources.empty())
        reorder(sources);
    ColorTable after = before;
    for (std::size_t i = 0; i < targets.size(); ++i)
        after[targets[i]] = before[sources[i]];
    return after;
}

Rgb shifted(Rgb color, const ColorShift& shift)
{
    Oklch lch = toOklch(color);
    lch.hue += shift.hue;
    lch.chroma *= 1.0 + shift.saturation;
    lch.lightness += shift.lightness * (shift.lightness > 0.0 ? 1.0 - lch.lightness : lch.lightness);
    if (shift.lightness < 0.0)
        lch.chroma *= 1.0 + shift.lightness; // as under a dimmer light
    return toRgb(lch);
}

} // namespace

ColorTable fullDepthColors(const Palette& palette)
{
    return restColors({.own = shownScheme(palette), .locks = palette.locks});
}

void spellOutStandardRamp(Scheme& scheme)
{
    if (usesStandardRamp(scheme))
        scheme.ramps = {standardRamp()};
}

void setEntries(Palette& palette, const EntrySet& entries, const ColorTable& colors)
{
    const ColorTable before = fullDepthColors(palette);
    const auto layers = topLayers(palette);
    Scheme& scheme = shownScheme(palette);
    EntrySet edited;
    for (const int index : indicesOf(withoutLocks(palette, entries))) {
        if (layers[index] == Layer::Colors)
            scheme.colors[index] = colors[index];
        else
            edited[index] = colors[index] != before[index];
    }
    changeSlots(scheme.entries, edited, [&](int index) { return colors[index]; });
}

EntrySet placeColors(Palette& palette, int index, std::span<const Rgb> colors)
{
    const int count = std::min(static_cast<int>(colors.size()), paletteSize - index);
    if (count == 0)
        return {};
    ColorTable table;
    std::copy_n(colors.begin(), count, table.begin() + index);
    const EntrySet entries = entryRange(index, index + count - 1);
    setEntries(palette, entries, table);
    return entries;
}

void revertEntries(Palette& palette, const EntrySet& entries)
{
    clearSlots(shownScheme(palette).entries, withoutLocks(palette, entries));
}

void lockEntries(Palette& palette, const EntrySet& entries)
{
    const ColorTable colors = fullDepthColors(palette);
    changeSlots(palette.locks, entries, [&](int index) { return colors[index]; });
}

void unlockEntries(Palette& palette, const EntrySet& entries)
{
    const ColorTable colors = fullDepthColors(palette);
    clearSlots(palette.locks, entries);
    setEntries(palette, entries, colors);
}

void reverseEntries(Palette& palette, const EntrySet& entries)
{
    const ColorTable reversed = reordered(palette, entries, [](auto& order) { std::ranges::reverse(order); });
    const auto layers = topLayers(palette);
    const std::vector<int> indices = indicesOf(entries);
    Scheme& scheme = shownScheme(palette);
    const std::optional<int> place = indices.empty() ? std::nullopt : topRampAt(scheme, indices.front());
    const auto showsRamp = [&](int index) {
        return layers[index] == Layer::Ramp && topRampAt(scheme, index) == place;
    };
    if (place && entries == entryRange(rampsOf(scheme)[*place].from, rampsOf(scheme)[*place].to)
        && std::ranges::all_of(indices, showsRamp))
        mirror(editableRamp(scheme, *place));
    else
        setEntries(palette, entries, reversed);
}

void rotateEntries(Palette& palette, const EntrySet& entries, int places)
{
    const auto turn = [places](std::vector<int>& order) {
        const auto count = std::ssize(order);
        std::rotate(order.begin(), order.begin() + (count - places % count) % count, order.end());
    };
    setEntries(palette, entries, reordered(palette, entries, turn));
}

void shiftEntries(Palette& palette, const EntrySet& entries, const ColorShift& shift)
{
    if (shift == ColorShift{})
        return;
    ColorTable colors = fullDepthColors(palette);
    for (Rgb& color : colors)
        color = shifted(color, shift);

    Scheme& scheme = shownScheme(palette);
    EntrySet shiftedByStops;
    for (int place = 0; place < std::ssize(rampsOf(scheme)); ++place) {
        const EntrySet covered = entryRange(rampsOf(scheme)[place].from, rampsOf(scheme)[place].to);
        shiftedByStops &= ~covered;
        if ((covered & ~entries).any())
            continue;
        Ramp& ramp = editableRamp(scheme, place);
        for (Rgb& color : ramp.colors)
            color = shifted(color, shift);
        for (Stop& stop : ramp.stops)
            stop.color = shifted(stop.color, shift);
        shiftedByStops |= covered;
    }
    setEntries(palette, entries & (~shiftedByStops | entriesOf(scheme.entries)), colors);
}

void flatten(Palette& palette)
{
    Scheme& scheme = shownScheme(palette);
    const ColorTable colors = restColors({.own = scheme});
    scheme = {.name = scheme.name, .colors = {colors.begin(), colors.end()}};
}

} // namespace metablobs
