#pragma once

#include <cstddef>

namespace metablobs {

/// Rows of values that someone else owns, such as a QImage's.
template <typename Value>
struct Plane {
    Value* origin = nullptr; ///< the value at (0, 0)
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0; ///< values from one row to the next

    Value* row(int y) const { return origin + y * stride; }
};

} // namespace metablobs
