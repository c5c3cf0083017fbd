// What happens to a block before and after its sources: it is cleared, and its sums become levels.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/output_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

/// The level, rounded and clamped, is in the lowest byte of each lane.
HWY_INLINE Floats levelBits(const float* sums)
{
    return hn::Clamp(load(sums), splat(0), splat(255)) + splat(roundingShift);
}

HWY_INLINE void storeFourVectors(const float* sums, std::uint8_t* levels)
{
#if HWY_TARGET == HWY_SCALAR
    for (int i = 0; i < 4; ++i)
        levels[i] = static_cast<std::uint8_t>(hn::GetLane(hn::BitCast(ints, levelBits(sums + i))));
#else
    const hn::Repartition<std::uint16_t, FloatTag> words;
    const hn::Repartition<std::uint8_t, FloatTag> bytes;
    const auto first = hn::ConcatEven(words, hn::BitCast(words, levelBits(sums + lanes)),
                                      hn::BitCast(words, levelBits(sums)));
    const auto second = hn::ConcatEven(words, hn::BitCast(words, levelBits(sums + 3 * lanes)),
                                       hn::BitCast(words, levelBits(sums + 2 * lanes)));
    hn::StoreU(hn::ConcatEven(bytes, hn::BitCast(bytes, second), hn::BitCast(bytes, first)), bytes, levels);
#endif
}

} // namespace

void clearBlock(Block& block)
{
    HWY_UNROLL(8)
    for (int i = 0; i < Block::size; i += lanes)
        store(hn::Zero(floats), &block.level[i]);
}

bool isSaturated(const Block& block)
{
    const Box part = lanesOf(block, block.box);
    for (int y = 0; y < part.bottom; ++y) {
        Floats lowest = splat(255);
        for (int x = 0; x < part.right; x += lanes)
            lowest = hn::Min(lowest, load(&block.level[y * Block::side + x]));
        if (!hn::AllFalse(floats, lowest < splat(255)))
            return false;
    }
    return true;
}

void storeLevels(const Block& block, Plane<std::uint8_t> target)
{
    for (int y = 0; y < target.height; ++y) {
        for (int x = 0; x < Block::side; x += 4 * lanes)
            storeFourVectors(&block.level[y * Block::side + x], target.row(y) + x);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(clearBlock);
void clearBlock(Block& block)
{
    HWY_DYNAMIC_DISPATCH(clearBlock)(block);
}

HWY_EXPORT(isSaturated);
bool isSaturated(const Block& block)
{
    return HWY_DYNAMIC_DISPATCH(isSaturated)(block);
}

HWY_EXPORT(storeLevels);
void storeLevels(const Block& block, Plane<std::uint8_t> target)
{
    HWY_DYNAMIC_DISPATCH(storeLevels)(block, target);
}

} // namespace metablobs
#endif
