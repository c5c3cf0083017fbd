#pragma once

#include "physics/cast.h"
#include "physics/space.h"

namespace metablobs {

/// Cuts in two each ring that the stroke runs most of the way through, unless a piece would be too small.
void cutRings(Cast& cast, Space& space, const Cut& cut);

/// Halves the rings that are too large or stretched too far, across their long axes.
void splitStrainedRings(Cast& cast, Space& space, const World& world);

} // namespace metablobs
