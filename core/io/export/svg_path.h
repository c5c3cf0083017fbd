#pragma once

#include "core/base/vec2.h"

#include <span>
#include <string>

namespace metablobs {

/// A traced outline as SVG path data: cubic curves through a few of its points, which keep its real
/// corners sharp. Empty for a speck. Coordinates are divided by `fineness`.
std::string smoothPath(std::span<const Vec2> outline, int fineness);

} // namespace metablobs
