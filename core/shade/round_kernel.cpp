// Floats to bytes: adds a fraction that depends on the column, clamps and truncates.

#include "core/shade/round_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/round_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
HWY_INLINE void roundPixels(D d, const float* values, float highest, const std::int32_t* thresholds,
                            std::uint8_t* rounded)
{
    const hn::RebindToSigned<D> whole;
    const hn::Rebind<std::uint8_t, D> bytes;
    const auto fraction =
        hn::ConvertTo(d, hn::Set(whole, 255) - hn::LoadU(whole, thresholds)) * hn::Set(d, 1.0F / 256.0F);
    const auto value = hn::Min(hn::Max(hn::LoadU(d, values) + fraction, hn::Zero(d)), hn::Set(d, highest));
    hn::StoreU(hn::DemoteTo(bytes, hn::ConvertTo(whole, value)), bytes, rounded);
}

} // namespace

void roundRow(const float* values, float highest, const std::int32_t* thresholds,
              std::span<std::uint8_t> rounded)
{
    const hn::CappedTag<float, 2 * DitherGrid::period> wide;
    const hn::CappedTag<float, 1> single;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= rounded.size(); x += hn::Lanes(wide))
        roundPixels(wide, values + x, highest, thresholds + x % DitherGrid::period, &rounded[x]);
    for (; x < rounded.size(); ++x)
        roundPixels(single, values + x, highest, thresholds + x % DitherGrid::period, &rounded[x]);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(roundRow);

void roundLevels(const float* levels, std::span<std::uint8_t> rounded)
{
    DitherGrid::Row halves;
    halves.fill(Mix::halfway);
    HWY_DYNAMIC_DISPATCH(roundRow)(levels, 255.0F, halves.data(), rounded);
}

void roundTints(const float* tints, int count, const DitherGrid::Row& thresholds,
                std::span<std::uint8_t> rounded)
{
    HWY_DYNAMIC_DISPATCH(roundRow)(tints, static_cast<float>(count - 1), thresholds.data(), rounded);
}

} // namespace metablobs
#endif
