#pragma once

#include "core/base/polygons.h"

namespace metablobs {

/// Each polygon averaged along itself, with weights that reach `softness` either way. Straight sides stay
/// where they are, corners of both senses become round, and a small polygon is rounded less, so that it
/// lasts.
Polygons softened(const Polygons& polygons, double softness);

} // namespace metablobs
