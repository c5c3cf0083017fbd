#pragma once

#include "core/base/rgb.h"

#include <vector>

namespace metablobs {

struct Scene;

/// The colour of each whole tint; empty when the look shows none.
std::vector<Rgb> tintColors(const Scene& scene);

} // namespace metablobs
