// A liquid. Most blocks lie wholly inside or outside it. In the others its grid of cover is resampled across
// and then down, and goes through the falloff as a ring's distance does.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/liquid_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"
#include "core/field/liquid_source.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

using Line = std::array<float, Block::side>;

/// Minus the cover, in the rows of `part`.
void resample(const Block& block, const LiquidSource& liquid, Box part, std::array<Line, Block::side>& depths)
{
    std::array<LiquidSource::Taps, Block::side> columns;
    for (int x = part.left; x < part.right; ++x)
        columns[x] = liquid.columnsAt(block.box.left + x + 0.5);

    // Rows of the grid at the block's columns, each in the slot of its number modulo four.
    std::array<Line, 4> rows;
    std::array<int, 4> held{-1, -1, -1, -1};
    for (int y = part.top; y < part.bottom; ++y) {
        const LiquidSource::Taps down = liquid.rowsAt(block.box.top + y + 0.5);
        for (int row = down.first; row < down.first + 4; ++row) {
            if (std::exchange(held[row % 4], row) == row)
                continue;
            for (int x = part.left; x < part.right; ++x) {
                const float* cells = liquid.row(row) + columns[x].first;
                const std::array<float, 4>& weights = columns[x].weights;
                rows[row % 4][x] = cells[0] * weights[0] + cells[1] * weights[1] + cells[2] * weights[2]
                                   + cells[3] * weights[3];
            }
        }
        for (int x = part.left; x < part.right; x += lanes) {
            Floats depth = hn::Zero(floats);
            HWY_UNROLL(4)
            for (int tap = 0; tap < 4; ++tap)
                depth -= load(&rows[(down.first + tap) % 4][x]) * splat(down.weights[tap]);
            store(depth, &depths[y][x]);
        }
    }
}

} // namespace

void addLiquid(Block& block, const LiquidSource& liquid)
{
    const Box part = lanesOf(block, liquid.box());
    if (block.partOf(liquid.box()).empty())
        return;
    const auto [least, most] = liquid.coverWithin(part.moved(block.box.left, block.box.top));
    if (most <= -LiquidSource::profile.reach)
        return;
    if (least >= LiquidSource::profile.inset) {
        const Adder add(block, liquid.tint());
        const Floats share = splat(liquid.weight()) * splat(liquid.curve().byDistance[0].value);
        for (int y = part.top; y < part.bottom; ++y) {
            for (int x = part.left; x < part.right; x += lanes)
                add(y * Block::side + x, share);
        }
        return;
    }

    std::array<Line, Block::side> depths;
    resample(block, liquid, part, depths);
    CurveAdder curve(block, RingSource{.weight = liquid.weight(),
                                       .tint = liquid.tint(),
                                       .curve = &liquid.curve(),
                                       .profile = LiquidSource::profile});
    Column column;
    for (int x = part.left; x < part.right; x += lanes) {
        for (int y = part.top; y < part.bottom; ++y)
            column[y] = load(&depths[y][x]);
        curve.add(x, part.top, std::span(column).subspan(part.top, part.height()));
    }
    curve.finish();
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addLiquid);
void addLiquid(Block& block, const LiquidSource& liquid)
{
    HWY_DYNAMIC_DISPATCH(addLiquid)(block, liquid);
}

} // namespace metablobs
#endif
