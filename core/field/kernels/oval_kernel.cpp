// A bounded point whose exponent is 2 or 4, so that its distances take only square roots. Each column of
// vectors covers just the rows that the point's ellipse does, and one loop both measures a vector and adds an
// earlier one: the roots and the loads of the curve's pieces then keep different parts of the CPU busy.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/oval_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

constexpr int runs = Block::side / widestLanes;

/// The rows that a point may reach in each run of eight columns.
struct Spans {
    std::array<std::int32_t, runs> top;
    std::array<std::int32_t, runs> bottom;
};

/// Those of an ellipse a little larger than the point. At the offset x its rows lie within
/// height * sqrt(1 - (x / width)^2) of slope * x, and they end highest and lowest at x = -+ turn.
HWY_INLINE Spans spansOf(const PointSource& point, Vec2 centre, Box part)
{
    constexpr double fourthRootOfTwo = 1.1893;
    const double radius = point.radius * (point.exponent == 2.0 ? 1.001 : fourthRootOfTwo * 1.001) + 0.01;
    const Vec2 perX{point.along.x, point.across.x};
    const Vec2 perY{point.along.y, point.across.y};
    const double width = radius * point.stretch * length(perY);
    const Floats height = splat(radius / length(perY));
    const Floats slope = splat(-dot(perX, perY) / dot(perY, perY));
    const Floats turn = splat(-dot(perX, perY) * radius * point.stretch / length(perX));

    Spans spans;
    for (int run = 0; run < runs; run += lanes) {
        const Floats left = countFrom(run) * splat(widestLanes) + splat(0.5 - centre.x);
        const auto endAt = [&](Floats wanted, Floats side) HWY_ATTR {
            const Floats x = hn::Clamp(wanted, left, left + splat(widestLanes - 1));
            const Floats share = x * splat(1.0 / width);
            const Floats y = slope * x + side * hn::Sqrt(hn::ZeroIfNegative(splat(1) - share * share));
            return roundToInts(hn::Clamp(splat(centre.y) + y, splat(part.top), splat(part.bottom)));
        };
        hn::StoreU(endAt(hn::Neg(turn), hn::Neg(height)), ints, &spans.top[run]);
        hn::StoreU(endAt(turn, height), ints, &spans.bottom[run]);
    }
    return spans;
}

/// A round point's squared distance is a column's term plus a row's.
enum class OvalForm { Round, Ellipse, Fourth };

/// One point's vectors in a block, a column at a time. Rows count from the top of its part of the block.
template <OvalForm Form, bool WithTints>
class OvalColumns {
public:
    HWY_INLINE OvalColumns(Block& block, const PointSource& point, Box part)
        : m_add(block, point.tint, WithTints), m_point(point), m_part(part),
          m_first(block.box.corner() + Vec2{0.5, part.top + 0.5} - point.centre),
          m_scale(CurveAdder::piecesPerPixel(point.radius))
    {
        for (int y = 0; y < part.height(); y += lanes) {
            store(countFrom(y) * splat(point.along.y), &m_rowUs[y]);
            const Floats v = countFrom(y) * splat(point.across.y);
            store(Form == OvalForm::Round ? square(splat(m_first.y) + v) : v, &m_rowVs[y]);
        }
    }

    HWY_INLINE void add(int x, std::ptrdiff_t top, std::ptrdiff_t bottom)
    {
        constexpr std::ptrdiff_t lag = 5; // rows: about the time that a root takes
        const Floats dx = countFrom(x) + splat(m_first.x);
        const Floats u = dx * splat(m_point.along.x) + splat(m_first.y) * splat(m_point.along.y);
        const Floats v = dx * splat(m_point.across.x) + splat(m_first.y) * splat(m_point.across.y);
        const Floats scale = splat(m_scale);
        const Floats weight = splat(m_point.weight);
        const CurveTable::Piece* pieces = m_point.curve->byDistance.data();
        const Adder adder = m_add;
        const std::ptrdiff_t at = m_part.top * Block::side + x;

        std::ptrdiff_t measured = top;
        for (; measured < std::min(top + lag, bottom); ++measured)
            measure(measured, u, v, scale);
        std::ptrdiff_t y = top;
        for (; measured < bottom; ++measured, ++y) {
            measure(measured, u, v, scale);
            adder(at + y * Block::side, weight * CurveAdder::read(pieces, m_lookups[y]));
        }
        for (; y < bottom; ++y)
            adder(at + y * Block::side, weight * CurveAdder::read(pieces, m_lookups[y]));
    }

private:
    static HWY_INLINE Floats square(Floats value) { return value * value; }

    HWY_INLINE void measure(std::ptrdiff_t y, Floats firstU, Floats firstV, Floats scale)
    {
        const Floats u = firstU + splat(m_rowUs[y]);
        const Floats v = firstV + splat(m_rowVs[y]);
        Floats distance;
        if constexpr (Form == OvalForm::Round)
            distance = hn::Sqrt(square(firstU) + splat(m_rowVs[y])) * scale;
        else if constexpr (Form == OvalForm::Ellipse)
            distance = hn::Sqrt(square(u) + square(v)) * scale;
        else
            distance = hn::Sqrt(hn::Sqrt(square(square(u * scale)) + square(square(v * scale))));
        const Floats place = hn::Min(distance, splat(CurveTable::pieces));
        const Floats piece = hn::Floor(place);
        m_lookups[y].along = place - piece;
        hn::StoreU(roundToInts(piece), ints, m_lookups[y].pieces.data());
    }

    std::array<CurveAdder::Lookup, Block::side> m_lookups;
    std::array<float, Block::side> m_rowUs;
    std::array<float, Block::side> m_rowVs; ///< for a round point, the squares of whole offsets
    Adder m_add;
    const PointSource& m_point;
    Box m_part;
    Vec2 m_first; ///< from the centre to the block's first column and the part's first row
    float m_scale;
};

template <OvalForm Form, bool WithTints>
void addOvalColumns(Block& block, const PointSource& point, Box part)
{
    const Spans spans = spansOf(point, point.centre - block.box.corner(), part);
    OvalColumns<Form, WithTints> columns(block, point, part);
    for (int x = part.left; x < part.right; x += lanes)
        columns.add(x, spans.top[x / widestLanes] - part.top, spans.bottom[x / widestLanes] - part.top);
}

} // namespace

void addOval(Block& block, const PointSource& point)
{
    const Box part = lanesOf(block, point.box);
    if (part.empty())
        return;
    using enum OvalForm;
    if (point.isRound())
        (block.tints ? addOvalColumns<Round, true> : addOvalColumns<Round, false>)(block, point, part);
    else if (point.exponent == 2.0)
        (block.tints ? addOvalColumns<Ellipse, true> : addOvalColumns<Ellipse, false>)(block, point, part);
    else
        (block.tints ? addOvalColumns<Fourth, true> : addOvalColumns<Fourth, false>)(block, point, part);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addOval);
void addOval(Block& block, const PointSource& point)
{
    HWY_DYNAMIC_DISPATCH(addOval)(block, point);
}

} // namespace metablobs
#endif
