#pragma once

#include "core/io/export/svg/curve_fit.h"

#include <span>
#include <string>

namespace metablobs {

/// Traced outlines as SVG path data, in curves fitted to them. Coordinates are divided by `fineness`.
std::string pathData(std::span<const Edge> edges, int fineness);

/// A length in samples as path data has it: in pixels, to a tenth of a sample or better.
std::string pathNumber(double samples, int fineness);

} // namespace metablobs
