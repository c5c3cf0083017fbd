#pragma once

#include "core/field/inside_mask.h"
#include "core/field/stencil/stencil_source.h"

namespace metablobs {

/// The sides of a stencil that may be the nearest to some pixel of a block, counted from the centre of the
/// block's first pixel. The arrays are filled up to whole vectors with sides that are far away.
struct NearSides {
    static constexpr std::size_t group = 8;

    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> alongX; ///< a unit vector
    std::vector<float> alongY;
    std::vector<float> length;
    std::vector<float> squares; ///< room for the kernel: a number for each side

    /// Returns false when no side is within the stencil's range of the block.
    bool find(const StencilSource& stencil, Box square);

private:
    void add(Vec2 from, Vec2 along, double span);
};

InsideMask insideMask(const StencilSource& stencil, Box square);

} // namespace metablobs
