#pragma once

#include "core/color/palette.h"

namespace metablobs {

/// Adds a copy of the shown scheme, without its name, right after it, and shows the copy.
void duplicateScheme(Palette& palette);

/// Removes the shown scheme, unless it is the only one, and shows a neighbour.
void removeScheme(Palette& palette);

} // namespace metablobs
