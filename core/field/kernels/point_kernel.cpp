// A point of any shape, from its definition: the offset in its own frame, the length of that offset, and
// then the interpolated curve or k / distance. A length with exponent p is m (1 + (n / m)^p)^(1 / p), for
// the larger and smaller offsets m and n. Its powers are short series, as those of a library differ by CPU.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/point_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

enum class Metric { Round, Diamond, Square, Other };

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

template <Metric Kind>
HWY_INLINE Floats lengthOf(Floats u, Floats v, float exponent)
{
    if constexpr (Kind == Metric::Round)
        return hn::Sqrt(u * u + v * v);
    if constexpr (Kind == Metric::Diamond)
        return hn::Abs(u) + hn::Abs(v);
    const Floats larger = hn::Max(hn::Abs(u), hn::Abs(v));
    if constexpr (Kind == Metric::Square)
        return larger;
    const Floats tiny = splat(1e-12);
    const Floats ratio = hn::Max(hn::Min(hn::Abs(u), hn::Abs(v)), tiny) / hn::Max(larger, tiny);
    const Floats raised = powerOfTwo(hn::Max(binaryLog(ratio) * splat(exponent), splat(-60)));
    return larger * powerOfTwo(binaryLog(splat(1) + raised) * splat(1.0F / exponent));
}

/// Rounded up, so that a pixel exactly at the radius reads zero even from a curve that ends in a step.
float piecesPerPixel(double radius)
{
    const double exact = CurveTable::pieces / radius;
    const auto nearest = static_cast<float>(exact);
    return nearest < exact ? std::nextafter(nearest, HUGE_VALF) : nearest;
}

/// Calls `use` with each vector's place in the block and its distances from the point.
template <Metric Kind, typename Use>
HWY_INLINE void forEachDistance(const Block& block, const PointSource& point, Box part, const Use& use)
{
    const Vec2 first = block.box.corner() + Vec2{0.5, 0.5} - point.centre;
    const auto exponent = static_cast<float>(point.exponent);
    const Floats alongY = splat(point.along.y);
    const Floats acrossY = splat(point.across.y);
    for (int x = part.left; x < part.right; x += lanes) {
        const Floats dx = countFrom(x) + splat(first.x);
        const Floats columnU = dx * splat(point.along.x);
        const Floats columnV = dx * splat(point.across.x);
        Floats row = splat(part.top);
        for (int y = part.top; y < part.bottom; ++y, row += splat(1)) {
            const Floats dy = row + splat(first.y);
            use(y * Block::side + x, lengthOf<Kind>(columnU + dy * alongY, columnV + dy * acrossY, exponent));
        }
    }
}

template <Metric Kind>
void addShaped(Block& block, const PointSource& point)
{
    const Adder add(block, point.tint);
    if (!point.curve) {
        const Floats strength = splat(point.weight * point.radius);
        const Floats core = splat(point.core);
        forEachDistance<Kind>(block, point, lanesOf(block, block.box), [&](int at, Floats distance) HWY_ATTR {
            add(at, strength / hn::Max(distance, core));
        });
        return;
    }

    const CurveTable::Piece* pieces = point.curve->byDistance.data();
    const Floats scale = splat(piecesPerPixel(point.radius));
    const Floats weight = splat(point.weight);
    const bool whole = point.wholeLevels;
    const double roughError = std::abs(point.weight) * point.curve->steepness / CurveTable::pieces / 2.0;
    const bool rough = !whole && block.spend(roughError);
    forEachDistance<Kind>(block, point, lanesOf(block, point.box), [&](int at, Floats distance) HWY_ATTR {
        const Floats place = distance * scale;
        if (hn::AllFalse(floats, place < splat(CurveTable::pieces)))
            return;
        const Floats share = weight * (rough ? readCurveRoughly(pieces, place) : readCurve(pieces, place));
        add(at, whole ? roundWhole(share) : share);
    });
}

} // namespace

void addPoint(Block& block, const PointSource& point)
{
    if (point.exponent == 2.0)
        addShaped<Metric::Round>(block, point);
    else if (point.exponent <= 1.0)
        addShaped<Metric::Diamond>(block, point);
    else if (point.exponent >= squareExponent)
        addShaped<Metric::Square>(block, point);
    else
        addShaped<Metric::Other>(block, point);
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
