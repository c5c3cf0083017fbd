#pragma once

#include "core/color/layers.h"

namespace metablobs {

/// Entries that are shades of one colour, which is that of the entry `key`.
struct Shades {
    EntrySet entries;
    int key = 0;
    bool fading = false; ///< the change dies away toward the first and last entries, to blend into the rest
};

/// The entry that stands best for those, of which there must be some: the most vivid.
int mostVivid(const ColorTable& colors, const EntrySet& entries);

/// Gives the key this colour, and has the other shades follow it in hue, chroma and lightness, so that
/// shadows stay shadows. White highlights and shades of the colour `anchor`, such as a background that a
/// ramp fades into, stay. A ramp that the shades cover stays a ramp.
void recolor(Palette& palette, const Shades& shades, Rgb color, Rgb anchor);

} // namespace metablobs
