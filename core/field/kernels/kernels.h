#pragma once

#include "core/base/plane.h"
#include "core/field/block.h"
#include "core/field/tint_blend.h"

#include <cstdint>
#include <span>

/// The inner loops of the field, one to a file. Highway compiles each for several instruction sets and
/// picks one at run time. They use only operations that round alike everywhere: no fused multiply-add and
/// no reciprocal estimate.
namespace metablobs {

class LiquidSource;
struct PointSource;
struct RingSource;
struct StencilSource;
class Stamp;

/// Any point, precisely. An unbounded one is added to the whole block.
void addPoint(Block& block, const PointSource& point);

/// A point that `isOval`, as precisely and more quickly.
void addOval(Block& block, const PointSource& point);

/// A round, bounded point, to within its curve's `squareError`.
void addDisc(Block& block, const PointSource& point);

/// Replaces the block's sums with those of the `unbounded` points whose boxes miss the block's square.
void fillWithFarPoints(Block& block, std::span<const PointSource> points, std::span<const int> unbounded);

void addRing(Block& block, const RingSource& ring);
void addBlurredRing(Block& block, const RingSource& ring);
void addLiquid(Block& block, const LiquidSource& liquid);
void addStencil(Block& block, const StencilSource& stencil);

/// Sets the block's levels to zero.
void clearBlock(Block& block);

/// Whether all of its pixels are at level 255 or more.
bool isSaturated(const Block& block);

/// Rounds and clamps the block's levels. Every row of `target` has room for a whole row of a block.
void storeLevels(const Block& block, Plane<std::uint8_t> target);

/// Writes the levels of a block that holds only copies of a stamp, four whole rows at a time.
void storeStamps(const Stamp& stamp, std::span<const int> copies, Box box, Plane<std::uint8_t> target);

/// The mean tints, into rows that have room for whole rows of a block.
void storeTints(TintSums& sums, Plane<float> target);

/// The same for sums that mix colours. Where nothing adds, the tint is 0.
void storeBlends(TintSums& sums, Plane<TintBlend> target);

} // namespace metablobs
