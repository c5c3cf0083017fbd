#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs::test {

/// A stencil of type, in the font that scripts/packages.sh installs. `typesetStencils` gives it its contours.
Blob wordsAt(Vec2 position, const std::string& text, double size);

/// A square with a square hole, and a thin slanted bar beside it: 100 by 60 in all, about the origin.
Polygons frameAndBar();

/// From the definition: the least distance to any side, negative where a ray to the right crosses an odd
/// number.
double trueSignedDistance(const Polygons& polygons, Vec2 point);

} // namespace metablobs::test
