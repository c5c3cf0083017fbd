// Band shading's inner loops: floats to bytes, and bytes through the table of bands.

#include "core/shade/bands/band_kernel.h"

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/bands/band_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/shade/tints/tint_blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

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

template <class D>
HWY_INLINE void pickPixels(D d, const TintBlend* blends, int highest, const std::int32_t* thresholds,
                           std::uint8_t* picked)
{
    const hn::Rebind<std::uint8_t, D> bytes;
    const auto tint = pickTint(d, hn::LoadU(d, &blends->bits), hn::LoadU(d, thresholds));
    hn::StoreU(hn::DemoteTo(bytes, hn::Min(tint, hn::Set(d, highest))), bytes, picked);
}

/// Each pixel loads its own cell, as gather instructions are slower.
template <bool WithTints>
HWY_INLINE void loadCells(const Mix* cells, const BandRow& row, std::size_t first, std::span<Mix> mixes)
{
    const std::size_t count = mixes.size();
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < count; ++i) {
        const std::ptrdiff_t tint = WithTints ? row.tints[first + i] : 0;
        mixes[i] =
            cells[std::ptrdiff_t{row.offsets[i % DitherGrid::period]} + row.pixels[first + i] + (tint << 8)];
    }
}

template <class D>
HWY_INLINE void mixPixels(D d, const Mix* mixes, const BandRow& row, std::size_t x)
{
    const hn::Rebind<std::uint8_t, D> bytes;
    const auto byte = hn::Set(d, 255);
    const auto mix = hn::LoadU(d, reinterpret_cast<const std::int32_t*>(mixes));
    const auto isHigh =
        hn::Gt(hn::And(hn::ShiftRight<16>(mix), byte), hn::LoadU(d, &row.thresholds[x % DitherGrid::period]));
    hn::StoreU(hn::DemoteTo(bytes, hn::And(hn::IfThenElse(isHigh, hn::ShiftRight<8>(mix), mix), byte)), bytes,
               &row.pixels[x]);
    hn::StoreU(hn::DemoteTo(bytes, hn::And(hn::ShiftRight<24>(mix), byte)), bytes, row.patterns + x);
}

/// `first` is a whole number of dither periods.
template <class D>
HWY_INLINE void lookUpRun(D d, const Mix* cells, const BandRow& row, std::size_t first, std::span<Mix> mixes)
{
    if (row.tints)
        loadCells<true>(cells, row, first, mixes);
    else
        loadCells<false>(cells, row, first, mixes);
    for (std::size_t i = 0; i < mixes.size(); i += hn::Lanes(d))
        mixPixels(d, &mixes[i], row, first + i);
}

} // namespace

void lookUpRow(const Mix* cells, const BandRow& shared)
{
    const BandRow row = shared; // a copy, which the stores below cannot alias
    std::array<Mix, 8 * DitherGrid::period> mixes;
    std::size_t x = 0;
    for (; x + mixes.size() <= row.pixels.size(); x += mixes.size())
        lookUpRun(hn::CappedTag<std::int32_t, DitherGrid::period>(), cells, row, x, mixes);
    lookUpRun(hn::CappedTag<std::int32_t, 1>(), cells, row, x, std::span(mixes).first(row.pixels.size() - x));
}

void roundRow(const float* values, float highest, const std::int32_t* thresholds,
              std::span<std::uint8_t> rounded)
{
    const hn::CappedTag<float, DitherGrid::period> wide;
    const hn::CappedTag<float, 1> single;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= rounded.size(); x += hn::Lanes(wide))
        roundPixels(wide, values + x, highest, thresholds + x % DitherGrid::period, &rounded[x]);
    for (; x < rounded.size(); ++x)
        roundPixels(single, values + x, highest, thresholds + x % DitherGrid::period, &rounded[x]);
}

void pickRowOfTints(const TintBlend* blends, int highest, const std::int32_t* thresholds,
                    std::span<std::uint8_t> picked)
{
    const hn::CappedTag<std::int32_t, DitherGrid::period> wide;
    const hn::CappedTag<std::int32_t, 1> single;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= picked.size(); x += hn::Lanes(wide))
        pickPixels(wide, blends + x, highest, thresholds + x % DitherGrid::period, &picked[x]);
    for (; x < picked.size(); ++x)
        pickPixels(single, blends + x, highest, thresholds + x % DitherGrid::period, &picked[x]);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(lookUpRow);
HWY_EXPORT(roundRow);
HWY_EXPORT(pickRowOfTints);

void lookUpBands(const Mix* cells, const BandRow& row)
{
    HWY_DYNAMIC_DISPATCH(lookUpRow)(cells, row);
}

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

void pickTints(const TintBlend* blends, int count, const DitherGrid::Row& thresholds,
               std::span<std::uint8_t> picked)
{
    HWY_DYNAMIC_DISPATCH(pickRowOfTints)(blends, count - 1, thresholds.data(), picked);
}

} // namespace metablobs
#endif
