#pragma once

#include "core/base/rgb.h"

#include <span>
#include <vector>

namespace metablobs {

struct Scene;

/// The colour of each whole tint; empty when the look shows none.
std::vector<Rgb> tintColors(const Scene& scene);

/// The one of those colours, of which there must be some, that a blob's tint is nearest to.
Rgb colorOfTint(std::span<const Rgb> colors, double tint);

} // namespace metablobs
