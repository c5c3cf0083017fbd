// A point of any shape, from its definition: the offset in its own frame, the length of that offset, and
// then the interpolated curve or k / distance. A length with exponent p is m (1 + (n / m)^p)^(1 / p), for
// the larger and smaller offsets m and n. Its powers are short series, as those of a library differ by CPU.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/point_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

constexpr int mantissaBits = 23;
constexpr int exponentBias = 127;

/// Of a positive number: its exponent, plus the series of 2 atanh((m - 1) / (m + 1)) for its mantissa m.
HWY_INLINE Floats binaryLog(Floats value)
{
    const Ints bits = hn::BitCast(ints, value);
    const Ints exponent = hn::ShiftRight<mantissaBits>(bits - hn::BitCast(ints, splat(M_SQRT1_2)));
    const Floats mantissa = hn::BitCast(floats, bits - hn::ShiftLeft<mantissaBits>(exponent));
    const Floats s = (mantissa - splat(1)) / (mantissa + splat(1));
    const Floats square = s * s;
    Floats series = splat(2.0 * M_LOG2E / 7.0);
    HWY_UNROLL(3)
    for (int power = 5; power > 0; power -= 2)
        series = series * square + splat(2.0 * M_LOG2E / power);
    return hn::ConvertTo(floats, exponent) + s * series;
}

/// For `power` from -60 to 60: the whole part goes into the exponent, and the rest into Taylor's series.
HWY_INLINE Floats powerOfTwo(Floats power)
{
    const Floats rest = (power - roundWhole(power)) * splat(M_LN2);
    Floats series = splat(1.0 / 720.0);
    HWY_UNROLL(6)
    for (const double coefficient : {1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0})
        series = series * rest + splat(coefficient);
    const Ints exponent = roundToInts(power) + hn::Set(ints, exponentBias);
    return series * hn::BitCast(floats, hn::ShiftLeft<mantissaBits>(exponent));
}

/// Makes each larger offset a length, using up the smaller ones. Four short loops overlap their rows better
/// than one long one would.
void roundCorners(std::span<Floats> larger, std::span<Floats> smaller, double exponent)
{
    const Floats power = splat(exponent);
    const Floats root = splat(1.0 / exponent);
    const Floats tiny = splat(1e-12);
    for (std::size_t y = 0; y < larger.size(); ++y)
        smaller[y] = binaryLog(hn::Max(smaller[y], tiny) / hn::Max(larger[y], tiny));
    for (Floats& term : smaller)
        term = powerOfTwo(hn::Max(term * power, splat(-60)));
    for (Floats& term : smaller)
        term = binaryLog(splat(1) + term) * root;
    for (std::size_t y = 0; y < larger.size(); ++y)
        larger[y] *= powerOfTwo(smaller[y]);
}

/// Fills `column` with the distances from the point, at `x` in each row of `part`, and returns those.
HWY_INLINE std::span<const Floats> measureColumn(const Block& block, const PointSource& point, int x,
                                                 Box part, Column& column)
{
    const Vec2 first = block.box.corner() + Vec2{0.5, part.top + 0.5} - point.centre;
    const Floats dx = countFrom(x) + splat(first.x);
    const Floats dy = splat(first.y);
    const Floats firstU = dx * splat(point.along.x) + dy * splat(point.along.y);
    const Floats firstV = dx * splat(point.across.x) + dy * splat(point.across.y);
    const Floats stepU = splat(point.along.y);
    const Floats stepV = splat(point.across.y);
    const auto uAt = [=](std::size_t y) HWY_ATTR { return firstU + splat(pixelNumbers[y]) * stepU; };
    const auto vAt = [=](std::size_t y) HWY_ATTR { return firstV + splat(pixelNumbers[y]) * stepV; };

    const auto distances = std::span(column).first(part.height());
    if (point.exponent == 2.0) {
        for (std::size_t y = 0; y < distances.size(); ++y)
            distances[y] = hn::Sqrt(uAt(y) * uAt(y) + vAt(y) * vAt(y));
    } else if (point.exponent == 1.0) {
        for (std::size_t y = 0; y < distances.size(); ++y)
            distances[y] = hn::Abs(uAt(y)) + hn::Abs(vAt(y));
    } else {
        Column smaller;
        for (std::size_t y = 0; y < distances.size(); ++y) {
            smaller[y] = hn::Min(hn::Abs(uAt(y)), hn::Abs(vAt(y)));
            distances[y] = hn::Max(hn::Abs(uAt(y)), hn::Abs(vAt(y)));
        }
        if (point.exponent < squareExponent)
            roundCorners(distances, std::span(smaller).first(distances.size()), point.exponent);
    }
    return distances;
}

HWY_INLINE void addUnbounded(Block& block, const PointSource& point)
{
    const Adder add(block, point.tint);
    const Floats strength = splat(point.weight * point.radius);
    const Floats core = splat(point.core);
    const Box part = lanesOf(block, block.box);
    Column column;
    for (int x = 0; x < part.right; x += lanes) {
        int at = x;
        for (const Floats distance : measureColumn(block, point, x, part, column)) {
            add(at, strength / hn::Max(distance, core));
            at += Block::side;
        }
    }
}

HWY_INLINE void addBounded(Block& block, const PointSource& point)
{
    const Box part = lanesOf(block, point.box);
    if (part.empty())
        return;
    CurveAdder curve(block, point);
    Column column;
    for (int x = part.left; x < part.right; x += lanes)
        curve.add(x, part.top, measureColumn(block, point, x, part, column));
    curve.finish();
}

} // namespace

void addPoint(Block& block, const PointSource& point)
{
    if (point.curve)
        addBounded(block, point);
    else
        addUnbounded(block, point);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addPoint);
void addPoint(Block& block, const PointSource& point)
{
    HWY_DYNAMIC_DISPATCH(addPoint)(block, point);
}

} // namespace metablobs
#endif
