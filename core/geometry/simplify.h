#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

/// Those corners of a closed outline that keep it within `tolerance`, no three of them in a line.
/// Empty when so little is left that it has no inside.
std::vector<Vec2> simplifyOutline(std::span<const Vec2> outline, double tolerance);

} // namespace metablobs
