#pragma once

#include "core/color/layers.h"

/// Changes to entries of the shown scheme. None of them touches a locked entry.
namespace metablobs {

/// The rest colours before they are cut to the palette's depth.
ColorTable fullDepthColors(const Palette& palette);

/// Makes the standard ramp, where it stands in, a ramp of the scheme's own.
void spellOutStandardRamp(Scheme& scheme);

/// Gives each of `entries` its colour from `colors`. One that comes from the scheme's list of colours is
/// changed there; any other becomes an edited entry, over its ramp or generator.
void setEntries(Palette& palette, const EntrySet& entries, const ColorTable& colors);

/// Sets as many entries from `index` on as there is room for, and returns those entries.
EntrySet placeColors(Palette& palette, int index, std::span<const Rgb> colors);

/// Takes back single edits, so that the layer below shows again.
void revertEntries(Palette& palette, const EntrySet& entries);

/// Neither changes a colour.
void lockEntries(Palette& palette, const EntrySet& entries);
void unlockEntries(Palette& palette, const EntrySet& entries);

/// When `entries` are just one ramp's, it is mirrored and stays a ramp.
void reverseEntries(Palette& palette, const EntrySet& entries);

/// Moves colours up by `places` among `entries`, wrapping round.
void rotateEntries(Palette& palette, const EntrySet& entries, int places);

/// A change in OKLCH, so that a turn of hue leaves lightness as it looks.
struct ColorShift {
    double hue = 0.0;        ///< degrees
    double saturation = 0.0; ///< -1 gives grey, 1 twice the chroma
    double lightness = 0.0;  ///< -1 gives black, 1 white

    bool operator==(const ColorShift&) const = default;
};

/// A ramp that lies wholly among `entries` has its stops shifted, and stays a ramp.
void shiftEntries(Palette& palette, const EntrySet& entries, const ColorShift& shift);

/// Turns the scheme's layers into one list of 256 colours that looks the same.
void flatten(Palette& palette);

} // namespace metablobs
