#pragma once

#include "core/color/palette.h"

#include <bitset>
#include <span>

/// Which layer of a palette each entry comes from.
namespace metablobs {

using EntrySet = std::bitset<paletteSize>;

/// `from` to `to`, in either order.
EntrySet entryRange(int from, int to);
EntrySet entriesOf(std::span<const ColorRun> runs);

/// In rising order.
std::vector<int> indicesOf(const EntrySet& entries);

/// Lowest first.
enum class Layer { Black, Generator, Colors, Ramp, Edited, Lock };

/// The scheme's ramps, or the standard ramp where that stands in.
std::span<const Ramp> rampsOf(const Scheme& scheme);

/// The place in `rampsOf` of the last ramp that covers the entry.
std::optional<int> topRampAt(const Scheme& scheme, int index);

/// The layer that gives each entry its colour.
std::array<Layer, paletteSize> topLayers(const Palette& palette);

} // namespace metablobs
