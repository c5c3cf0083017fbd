// A block's sums of tints become a mean tint, or a blend of the strongest tints.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/tint_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

struct PresentTint {
    int tint = 0;
    const float* masses = nullptr;
};

/// The mass, with the tint in its lowest bits. Positive floats are ordered as their bits are.
HWY_INLINE Ints rankOf(const PresentTint& present, int at)
{
    const Ints bits = hn::BitCast(ints, load(present.masses + at));
    const Ints tintMask = hn::Set(ints, TintBlend::tintMask);
    return hn::IfThenElseZero(bits > tintMask,
                              hn::Or(hn::AndNot(tintMask, bits), hn::Set(ints, present.tint)));
}

HWY_INLINE Ints tintIn(Ints rank)
{
    return hn::And(rank, hn::Set(ints, TintBlend::tintMask));
}

// A tint weighs the fourth power of its mass, which keeps each blob's own colour up to a narrow seam. What
// the fourth strongest would weigh is taken off the others, so that a tint leaves the three without a step.
HWY_INLINE Ints blendOf(std::span<const PresentTint> tints, int at)
{
    const Ints none = hn::Zero(ints);
    std::array<Ints, TintBlend::parts + 1> ranks{none, none, none, none};
    for (const PresentTint& present : tints) {
        const Ints rank = rankOf(present, at);
        ranks = {hn::Max(ranks[0], rank), hn::Clamp(rank, ranks[1], ranks[0]),
                 hn::Clamp(rank, ranks[2], ranks[1]), hn::Clamp(rank, ranks[3], ranks[2])};
    }
    if (hn::AllTrue(ints, ranks[1] == none))
        return tintIn(ranks[0]);

    constexpr float tiny = 1e-12F;
    const Floats perStrongest = splat(1) / hn::Max(hn::BitCast(floats, ranks[0]), splat(tiny));
    const auto weightOf = [&](Ints rank) HWY_ATTR {
        // The floor keeps the powers clear of denormal numbers, which are slow.
        const Floats ratio = hn::Max(hn::BitCast(floats, rank) * perStrongest, splat(1e-3));
        return (ratio * ratio) * (ratio * ratio);
    };
    const Floats leftOut = weightOf(ranks[3]);
    const Floats second = weightOf(ranks[1]) - leftOut;
    const Floats third = weightOf(ranks[2]) - leftOut;
    const Floats scale = splat(TintBlend::whole) / hn::Max(splat(1) - leftOut + second + third, splat(tiny));
    const auto shareOf = [&](Floats weight) HWY_ATTR {
        return hn::ConvertTo(ints, hn::Min(weight * scale, splat(TintBlend::whole / 2 - 1)));
    };
    return tintIn(ranks[0]) + hn::ShiftLeft<TintBlend::tintBits>(tintIn(ranks[1]))
           + hn::ShiftLeft<2 * TintBlend::tintBits>(tintIn(ranks[2]))
           + hn::ShiftLeft<TintBlend::shareShift(1)>(shareOf(second))
           + hn::ShiftLeft<TintBlend::shareShift(2)>(shareOf(third));
}

} // namespace

void storeTints(TintSums& sums, Plane<float> target)
{
    // Tints are rounded to fine steps, so that a blob on its own has exactly its tint.
    constexpr float steps = 65536.0F;
    const Block::Sums& mass = sums.open(TintSums::mass);
    const Block::Sums& tinted = sums.open(TintSums::tinted);
    for (int y = 0; y < target.height; ++y) {
        for (int x = 0; x < Block::side; x += lanes) {
            const int at = y * Block::side + x;
            const Floats mean = load(&tinted[at]) / hn::Max(load(&mass[at]), splat(1e-20));
            const Floats tint = hn::Clamp(mean, splat(0), splat(largestTint));
            store(roundWhole(tint * splat(steps)) * splat(1.0F / steps), target.row(y) + x);
        }
    }
}

void storeBlends(TintSums& sums, Plane<TintBlend> target)
{
    std::array<PresentTint, mostTints> tints;
    std::size_t count = 0;
    for (int tint = 0; tint < mostTints; ++tint) {
        if (sums.isOpen(tint))
            tints[count++] = {tint, sums.open(tint).data()};
    }
    for (int y = 0; y < target.height; ++y) {
        for (int x = 0; x < Block::side; x += lanes)
            hn::StoreU(blendOf({tints.data(), count}, y * Block::side + x), ints, &target.row(y)[x].bits);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(storeTints);
void storeTints(TintSums& sums, Plane<float> target)
{
    HWY_DYNAMIC_DISPATCH(storeTints)(sums, target);
}

HWY_EXPORT(storeBlends);
void storeBlends(TintSums& sums, Plane<TintBlend> target)
{
    HWY_DYNAMIC_DISPATCH(storeBlends)(sums, target);
}

} // namespace metablobs
#endif
