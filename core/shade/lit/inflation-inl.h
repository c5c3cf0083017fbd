// Reads an Inflation at a vector of pixels. Highway includes it once for each instruction set, hence the
// toggling guard.
#if defined(METABLOBS_INFLATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_INFLATION_INL_H
#undef METABLOBS_INFLATION_INL_H
#else
#define METABLOBS_INFLATION_INL_H
#endif

#include "core/shade/lit/inflation.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
HWY_INLINE hn::Vec<D> inflatedChannel(D d, const InflatedRow& row, int channel, int column)
{
    const std::ptrdiff_t at = channel * row.stride + column;
    return hn::LoadU(d, row.lines[0] + at) * hn::Set(d, row.weights[0])
           + hn::LoadU(d, row.lines[1] + at) * hn::Set(d, row.weights[1])
           + hn::LoadU(d, row.lines[2] + at) * hn::Set(d, row.weights[2]);
}

/// The unit normal and the height, in picture pixels, where the field is `excess` above the threshold and
/// changes by `slopeX` and `slopeY` a pixel.
///
/// The grid cannot place the edge exactly, nor see a drop smaller than a cell. So within a cell of the edge,
/// and on such drops, the normal gives way to that of a sphere whose edge is where the slope says.
template <class D, class V>
HWY_INLINE void inflatedSurface(D d, const InflatedRow& row, int column, V excess, V slopeX, V slopeY, V& x,
                                V& y, V& z, V& height)
{
    const V zero = hn::Zero(d);
    const V one = hn::Set(d, 1.0F);
    const V cell = hn::Set(d, row.cell);
    const V smallestRadius = hn::Set(d, 0.7F); // in cells; a smaller disc can lie between four nodes
    x = inflatedChannel(d, row, 0, column);
    y = inflatedChannel(d, row, 1, column);
    const V radius = hn::Max(inflatedChannel(d, row, 2, column), smallestRadius);

    const V slopeSquared = slopeX * slopeX + slopeY * slopeY + hn::Set(d, 1e-12F);
    const V seen = hn::Min((radius - smallestRadius) * hn::Set(d, 2.5F), one);
    const auto fromGrid = hn::And(hn::Ge(excess * excess, slopeSquared * cell * cell), hn::Eq(seen, one));
    if (!hn::AllTrue(d, fromGrid)) {
        const V perSlope = one / hn::Sqrt(slopeSquared);
        V outX = hn::Neg(slopeX * perSlope);
        V outY = hn::Neg(slopeY * perSlope);
        // A steep field gives a rough direction, so the grid's is taken where the two are alike.
        const V alike =
            hn::Min(hn::Max(x * outX + y * outY - hn::Set(d, 0.65F), zero) * hn::Set(d, 5.0F), one);
        const V perLean = one / hn::Sqrt(x * x + y * y + hn::Set(d, 1e-12F));
        outX = outX + (x * perLean - outX) * alike;
        outY = outY + (y * perLean - outY) * alike;

        const V depth = excess * perSlope / cell;
        const V tilt = hn::Sqrt(radius / (radius + depth + depth));
        const V near = hn::Min(depth, one);
        const V share = one - near * near * (hn::Set(d, 3.0F) - near - near) * seen;
        x = hn::IfThenElse(fromGrid, x, x + (outX * tilt - x) * share);
        y = hn::IfThenElse(fromGrid, y, y + (outY * tilt - y) * share);
    }
    const V lean = x * x + y * y;
    if (!hn::AllTrue(d, hn::Le(lean, one))) {
        const V length = hn::Sqrt(hn::Max(lean, one));
        x = x / length;
        y = y / length;
    }
    z = hn::Sqrt(hn::Max(one - lean, zero));
    height = z * radius * cell;
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
