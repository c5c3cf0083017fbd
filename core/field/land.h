#pragma once

#include "core/geometry/height_grid.h"
#include "core/scene/relief.h"

namespace metablobs {

/// Random land from 0 to 1, by the diamond-square method. More subdivisions add detail to the same land.
HeightGrid makeLand(const Relief& relief, int seed);

} // namespace metablobs
