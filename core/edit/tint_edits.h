#pragma once

#include "core/color/recolor.h"
#include "core/scene/scene.h"

namespace metablobs {

/// A blob's colour is its tint's, wherever the shading shows tints.

/// False under field shading, and under bands that paint every blob over.
bool showsTints(const Look& look);

/// Whether a pixel of that entry can owe its colour to a tint, and not to the level of the field.
bool comesFromTint(const Look& look, int index);

/// The entries that blobs of that tint are painted with. A tint past the last is the last.
Shades shadesOfTint(const Scene& scene, int tint);

/// Gives the blobs of that tint this colour, and keeps their shading. A lit tint of one entry borrows its
/// shadows from other colours, so it gets a ramp of its own where the palette has room.
void recolorTint(Scene& scene, int tint, Rgb color);

/// The tint nearest to `color`. If none is near, and a lit look has room for one, it is added.
int tintLike(Scene& scene, Rgb color);

} // namespace metablobs
