#pragma once

#include <vector>

namespace metablobs {

/// Heights from 0 to 1, row by row.
struct HeightGrid {
    int width = 1;
    int height = 1;
    std::vector<float> values{0.0F};
};

} // namespace metablobs
