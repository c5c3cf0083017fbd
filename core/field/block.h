#pragma once

#include "core/field/box.h"

#include <array>

namespace metablobs {

class TintSums;

/// A square of the field while its sources are added, small enough to stay in the first-level cache.
/// Blocks are anchored to the picture and take their sources in one order, so threads change no byte.
struct Block {
    static constexpr int side = 64;
    static constexpr int size = side * side;
    using Sums = std::array<float, size>;

    alignas(64) Sums level;

    Box box;        ///< its pixels in the picture: less than a whole square at the right and the bottom
    int number = 0; ///< among those of the picture, row by row
    TintSums* tints = nullptr; ///< null unless tints are wanted

    /// Its whole square, also where that is off the picture.
    Box square() const { return {box.left, box.top, box.left + side, box.top + side}; }

    /// The pixels of a picture's box that are in the block, counted from the block's corner.
    Box partOf(Box other) const { return overlap(box, other).moved(-box.left, -box.top); }
};

} // namespace metablobs
