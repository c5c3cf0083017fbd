#pragma once

#include "core/field/bezier.h"
#include "core/field/block.h"

#include <cstdint>
#include <span>

namespace metablobs {

/// Bit x of word y is set when pixel (x, y) of a block is inside an outline.
using InsideMask = std::array<std::uint64_t, Block::side>;

/// By the even-odd rule, so an outline may cross itself. `corner` is the block's, in the outline's terms.
InsideMask insideMask(std::span<const Bezier> outline, Vec2 corner);

} // namespace metablobs
