#pragma once

#include "core/base/function_ref.h"

#include <vector>

namespace metablobs {

/// Pairs rows with columns, each at most once and as many as can be, so that the total cost is least.
/// Gives each row's column, or -1. Costs are finite, and the time is cubic.
std::vector<int> cheapestAssignment(int rows, int columns, FunctionRef<double(int row, int column)> cost);

} // namespace metablobs
