// Most pixels of field and band shading lie within one stretch of levels, in one tint and with no pattern.
// They need only two cells of the table.

#include "core/field/kernels/targets.h"
#include "core/shade/smooth/level_painter.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/smooth/level_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/shade/smooth/run-inl.h"
#include "core/shade/tints/tint_blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

void paintPlainPixels(const LevelColors& colors, Run& run, Run::Values<std::int32_t>& isLeft)
{
    // A cell is read as the five floats of its Paint, and one little-endian word of its bytes.
    constexpr int words = 6;
    static_assert(sizeof(LevelColors::Cell) == words * sizeof(float) && BandTable::levels == 1 << 8);
    const auto* paints = reinterpret_cast<const float*>(&colors.row(0));
    const auto* bytes = reinterpret_cast<const std::int32_t*>(paints + words - 1);
    const std::array channels{&run.red, &run.green, &run.blue, &run.alpha, &run.ground};
    const Floats top = splat(BandTable::levels - 1);
    const Ints zero = hn::Zero(ints);

    for (int x = 0; x < run.count; x += lanes) {
        const Floats low = load(&run.low[x]);
        const Floats high = load(&run.high[x]);
        const Ints tints = hn::LoadU(ints, &run.tints[x].bits);
        const Ints row =
            hn::ShiftLeft<8>(hn::Min(tintOfPart<0>(ints, tints), hn::Set(ints, colors.tints() - 1)));
        const auto cellAt = [row](Ints level) HWY_ATTR { return (row + level) * hn::Set(ints, words); };

        const Floats start = hn::Clamp(low, splat(0), top);
        const Ints about = hn::GatherIndex(ints, bytes, cellAt(hn::ConvertTo(ints, start + splat(0.5))));
        const Floats first = hn::ConvertTo(floats, hn::And(hn::ShiftRight<16>(about), hn::Set(ints, 255)));
        const Floats last = hn::ConvertTo(floats, hn::And(hn::ShiftRight<24>(about), hn::Set(ints, 255)));
        const auto isLong =
            hn::Min(high, top) > hn::Min(last + splat(0.5), start + splat(LevelPainting::longestPiece));
        const Ints others = hn::Or(hn::ShiftLeft<16>(about), hn::ShiftRight<TintBlend::shareShift(1)>(tints));
        hn::StoreU(hn::Or(others, hn::IfThenElse(hn::RebindMask(ints, isLong), hn::Set(ints, 1), zero)), ints,
                   &isLeft[x]);

        const Floats place = hn::Clamp((low + high) * splat(0.5), first, last);
        const Ints below = hn::ConvertTo(ints, place);
        const Floats along = place - hn::ConvertTo(floats, below);
        const Ints lower = cellAt(below);
        const Ints upper = cellAt(hn::Min(below + hn::Set(ints, 1), hn::Set(ints, BandTable::levels - 1)));
        for (std::size_t i = 0; i < channels.size(); ++i) {
            const Floats from = hn::GatherIndex(floats, paints + i, lower);
            store(from + (hn::GatherIndex(floats, paints + i, upper) - from) * along,
                  channels[i]->data() + x);
        }
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(paintPlainPixels);
void paintPlainPixels(const LevelColors& colors, Run& run, Run::Values<std::int32_t>& isLeft)
{
    HWY_DYNAMIC_DISPATCH(paintPlainPixels)(colors, run, isLeft);
}

} // namespace metablobs
#endif
