#pragma once

#include "core/color/palette.h"

/// Changes to ramps and their stops. A stop is named by its place in `stopsOf`.
namespace metablobs {

/// The ramp at `place` in `rampsOf`, for editing. The standard ramp becomes the scheme's own first.
Ramp& editableRamp(Scheme& scheme, int place);

/// Lays a ramp over entries `from` to `to`, between the colours that those two have now. Edited entries
/// between them stay on top of it. Returns its place.
int addRamp(Palette& palette, int from, int to);

/// Uncovers what lay below the ramp.
void removeRamp(Scheme& scheme, int place);

/// Moves the ramp's ends, and its stops in proportion.
void setRange(Ramp& ramp, int from, int to);

/// Adds a stop with the colour that the ramp has there, unless one is there. Returns its place.
int insertStop(Ramp& ramp, int index);

/// Moves a stop to the nearest free entry of the ramp, past other stops too. Returns its new place.
int moveStop(Ramp& ramp, int place, int index);

void setStopColor(Ramp& ramp, int place, Rgb color);

/// Throws Error rather than leave fewer than two.
void removeStop(Ramp& ramp, int place);

/// Turns the ramp end for end.
void mirror(Ramp& ramp);

} // namespace metablobs
