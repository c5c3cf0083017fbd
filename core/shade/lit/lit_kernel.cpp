// Lit shading as indices: each pixel looks its light level up in its tint's row of the light table.
// Vectors that hold only background or glow skip the lighting.

#include "core/shade/lit/lit.h"

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/lit/lit_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/shade/lit/light-inl.h"
#include "core/shade/tints/tint_blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

struct LitRow {
    int y;
    const float* level;
    std::ptrdiff_t stride;
    const float* tint; ///< this or `blend`, unless all blobs have the same tint
    const TintBlend* blend;
    const std::int32_t* thresholds;
    std::uint8_t* indices;
};

/// The place in a row of the light table. It may change `u` inside the blobs, as `lightOn` does.
template <class D, class V>
HWY_INLINE V columnFor(D d, const Terms& terms, const LitRow& row, int x, V level, V& u)
{
    const V threshold = hn::Set(d, terms.threshold);
    const V glowColumn =
        hn::Min(hn::Max(level, hn::Zero(d)) * hn::Set(d, LightTable::glowSteps / terms.threshold),
                hn::Set(d, LightTable::glowSteps - 1.0F));
    const float* centre = row.level + x;
    const V slopeX = (hn::LoadU(d, centre + 1) - hn::LoadU(d, centre - 1)) * hn::Set(d, 0.5F);
    const V slopeY =
        (hn::LoadU(d, centre + row.stride) - hn::LoadU(d, centre - row.stride)) * hn::Set(d, 0.5F);

    // With soft edges, a pixel is touched once the edge is within half a pixel of its centre.
    const V fringe = terms.antialias ? (hn::Abs(slopeX) + hn::Abs(slopeY)) * hn::Set(d, 0.5F) : hn::Zero(d);
    const auto outside = hn::Lt(level + hn::Min(fringe, threshold * hn::Set(d, 0.5F)), threshold);
    if (hn::AllTrue(d, outside))
        return glowColumn;

    V risen = u;
    V light = lightOn(d, terms, x, row.y, risen, slopeX, slopeY);
    u = hn::IfThenElse(outside, u, risen);
    if (terms.antialias) {
        const V uncovered = saturate(d, (threshold + fringe - level) / (fringe + fringe + hn::Set(d, 1e-6F)));
        light = light + (hn::Set(d, terms.glow) - light) * uncovered;
    }
    const V column = light * hn::Set(d, LightTable::stepsPerLight) + hn::Set(d, LightTable::glowSteps + 0.5F);
    return hn::IfThenElse(outside, glowColumn, hn::Min(column, hn::Set(d, LightTable::rowSize - 1.0F)));
}

template <class D>
HWY_INLINE void lightPixels(D d, const Terms& terms, const LitRow& row, int x)
{
    const hn::RebindToSigned<D> whole;
    const hn::Rebind<std::uint8_t, D> bytes;
    const auto byte = hn::Set(whole, 255);
    const auto level = hn::LoadU(d, row.level + x);
    if (hn::AllTrue(d, hn::Lt(level, hn::Set(d, terms.threshold / LightTable::glowSteps)))) {
        hn::StoreU(hn::DemoteTo(bytes, hn::And(hn::Set(whole, terms.cells[0]), byte)), bytes,
                   row.indices + x);
        return;
    }

    auto u = depthAt(d, terms, level);
    const auto column = columnFor(d, terms, row, x, level, u);
    const auto dither = hn::LoadU(whole, row.thresholds + (x & (DitherGrid::period - 1)));
    auto tint = row.tint ? hn::LoadU(d, row.tint + x) : hn::Set(d, terms.commonTint);
    if (row.blend)
        tint = hn::ConvertTo(d, pickTint(whole, hn::LoadU(whole, &row.blend[x].bits), dither));
    if (terms.byHeight)
        tint = u * hn::Set(d, terms.lastTint);
    tint = hn::Min(tint + hn::ConvertTo(d, byte - dither) * hn::Set(d, 1.0F / 256.0F),
                   hn::Set(d, terms.lastTint));

    static_assert(LightTable::rowSize == 1 << 9);
    const auto cell =
        hn::ShiftLeft<9>(hn::ConvertTo(whole, hn::Max(tint, hn::Zero(d)))) + hn::ConvertTo(whole, column);
    const auto mix = hn::GatherIndex(whole, terms.cells, cell);
    const auto useHigh = hn::Gt(hn::ShiftRight<16>(mix), dither);
    const auto index = hn::And(hn::IfThenElse(useHigh, hn::ShiftRight<8>(mix), mix), byte);
    hn::StoreU(hn::DemoteTo(bytes, index), bytes, row.indices + x);
}

} // namespace

void lightRows(const Lighting& lighting, const DitherGrid& dither, const FieldStrip& strip,
               Plane<std::uint8_t> indices)
{
    const hn::CappedTag<float, 2 * DitherGrid::period> wide;
    const hn::CappedTag<float, 1> single;
    const auto lanes = static_cast<int>(hn::Lanes(wide));
    const Terms terms(lighting);
    for (int i = 0; i < strip.level.height; ++i) {
        const int y = strip.top + i;
        const LitRow row{y,
                         strip.level.row(i),
                         strip.level.stride,
                         strip.tint.origin ? strip.tint.row(i) : nullptr,
                         strip.blend.origin ? strip.blend.row(i) : nullptr,
                         dither.row(y).data(),
                         indices.row(y)};
        int x = 0;
        for (; x + lanes <= indices.width; x += lanes)
            lightPixels(wide, terms, row, x);
        for (; x < indices.width; ++x)
            lightPixels(single, terms, row, x);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(lightRows);

void lightStrip(const Lighting& lighting, const DitherGrid& dither, const FieldStrip& strip,
                Plane<std::uint8_t> indices)
{
    HWY_DYNAMIC_DISPATCH(lightRows)(lighting, dither, strip, indices);
}

} // namespace metablobs
#endif
