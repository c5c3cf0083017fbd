// What the kernels share. Highway includes it once for each instruction set, hence the toggling guard.
#if defined(METABLOBS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_LANES_INL_H
#undef METABLOBS_LANES_INL_H
#else
#define METABLOBS_LANES_INL_H
#endif

#include "core/field/kernels/kernels.h"
#include "core/field/sources.h"
#include "core/field/tint_sums.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Kernels start and end their rows at multiples of this, so that all targets touch the same pixels.
constexpr int widestLanes = 8;

using FloatTag = hn::CappedTag<float, widestLanes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
constexpr FloatTag floats;
constexpr IntTag ints;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));

/// The part of a block that a source's box covers, widened to whole vectors.
HWY_INLINE Box lanesOf(const Block& block, Box box)
{
    const Box part = block.partOf(box);
    return {part.left & -widestLanes, part.top, (part.right + widestLanes - 1) & -widestLanes, part.bottom};
}

template <typename Number>
HWY_INLINE Floats splat(Number value)
{
    return hn::Set(floats, static_cast<float>(value));
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floats, from);
}

HWY_INLINE void store(Floats value, float* to)
{
    hn::StoreU(value, floats, to);
}

HWY_INLINE void addTo(float* sum, Floats value)
{
    store(load(sum) + value, sum);
}

alignas(32) constexpr auto pixelNumbers = [] {
    std::array<float, Block::side> all{};
    for (int i = 0; i < Block::side; ++i)
        all[i] = static_cast<float>(i);
    return all;
}();

/// `first`, `first` + 1 and so on, within the side of a block.
HWY_INLINE Floats countFrom(int first)
{
    return load(&pixelNumbers[first]);
}

/// The lanes from `first` on, of the eight that `bits` stands for.
HWY_INLINE hn::Mask<FloatTag> lanesIn(std::uint64_t bits, int first)
{
    alignas(32) static constexpr std::array<std::int32_t, widestLanes> laneBits{1, 2, 4, 8, 16, 32, 64, 128};
    return hn::RebindMask(floats, hn::TestBit(hn::Set(ints, static_cast<std::int32_t>(bits)),
                                              hn::Load(ints, &laneBits[first])));
}

/// Adding this to a float below 2^22 rounds it to a whole number, which its low bits then hold.
constexpr float roundingShift = 0x1.8p23F;

HWY_INLINE Floats roundWhole(Floats value)
{
    return (value + splat(roundingShift)) - splat(roundingShift);
}

HWY_INLINE Ints roundToInts(Floats value)
{
    return hn::BitCast(ints, value + splat(roundingShift)) - hn::BitCast(ints, splat(roundingShift));
}

/// A value for each row of a block, one vector wide.
using Column = std::array<Floats, Block::side>;

/// Adds one source's shares into a block.
class Adder {
public:
    HWY_INLINE Adder(Block& block, double tint) : Adder(block, tint, block.tints != nullptr) {}

    /// For a loop so short that it needs `withTints` to be a constant.
    HWY_INLINE Adder(Block& block, double tint, bool withTints) : m_block(block), m_withTints(withTints)
    {
        if (!withTints)
            return;
        const auto [first, second] = block.tints->partsOf(tint);
        m_first = {block.tints->open(first.sum).data(), first.weight};
        if (second.weight != 0.0F)
            m_second = {block.tints->open(second.sum).data(), second.weight};
    }

    /// `at` is y * side + x.
    HWY_INLINE void operator()(std::ptrdiff_t at, Floats share) const
    {
        addTo(&m_block.level[at], share);
        if (m_withTints) {
            const Floats mass = hn::Max(share, hn::Zero(floats));
            addTo(m_first.sums + at, mass * splat(m_first.weight));
            if (m_second.sums)
                addTo(m_second.sums + at, mass * splat(m_second.weight));
        }
    }

private:
    struct Target {
        float* sums = nullptr;
        float weight = 0.0F;
    };

    Block& m_block;
    bool m_withTints;
    Target m_first;
    Target m_second;
};

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
