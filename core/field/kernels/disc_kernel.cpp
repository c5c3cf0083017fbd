// A round point without a square root or a gather. The squared distance is a column term plus a row term.
// With both rounded to entries of a table by t^2, the row term moves the table pointer, the column terms
// stay in registers, and each pixel is one load into a lane.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/disc_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

using ShortTag = hn::Rebind<std::int16_t, FloatTag>;
using Terms = std::array<std::int32_t, Block::side>;

/// `first` is the offset from the centre of the block's first column or row.
HWY_INLINE void findTerms(Terms& terms, double first, double radius)
{
    const Floats scale = splat(CurveTable::squares / (radius * radius));
    for (int i = 0; i < Block::side; i += lanes) {
        const Floats offset = countFrom(i) + splat(first);
        hn::StoreU(roundToInts(hn::Min(offset * offset * scale, splat(CurveTable::squares))), ints,
                   &terms[i]);
    }
}

template <std::size_t... Lane>
HWY_INLINE Floats readLanes(const std::int16_t* row, const std::array<std::ptrdiff_t, lanes>& columns,
                            std::index_sequence<Lane...>)
{
    auto values = hn::Zero(ShortTag());
    ((values = hn::InsertLane(values, Lane, row[columns[Lane]])), ...);
    return hn::ConvertTo(floats, hn::PromoteTo(ints, values));
}

/// The rows that the disc covers in each run of eight columns.
struct Chords {
    std::array<std::int32_t, Block::side / widestLanes> top;
    std::array<std::int32_t, Block::side / widestLanes> bottom;
};

HWY_INLINE Chords chordsOf(Vec2 centre, double radius, Box part)
{
    Chords chords;
    for (int run = 0; run < Block::side / widestLanes; run += lanes) {
        const Floats offset = countFrom(run) * splat(widestLanes) + splat(widestLanes / 2.0 - centre.x);
        const Floats gap = hn::ZeroIfNegative(hn::Abs(offset) - splat((widestLanes - 1) / 2.0));
        const Floats half = hn::Sqrt(hn::ZeroIfNegative(splat(radius * radius) - gap * gap));
        const Floats first = splat(part.top);
        const Floats last = splat(part.bottom);
        hn::StoreU(roundToInts(hn::Clamp(splat(centre.y) - half, first, last)), ints, &chords.top[run]);
        hn::StoreU(roundToInts(hn::Clamp(splat(centre.y) + half, first, last)), ints, &chords.bottom[run]);
    }
    return chords;
}

template <bool WithTints>
void addColumns(Block& block, const PointSource& point)
{
    const Box part = lanesOf(block, point.box);
    const Vec2 centre = point.centre - block.box.corner();
    const Chords chords = chordsOf(centre, point.radius, part);
    Terms columnTerms;
    Terms rowTerms;
    findTerms(columnTerms, 0.5 - centre.x, point.radius);
    findTerms(rowTerms, 0.5 - centre.y, point.radius);

    const Adder add(block, point.tint, WithTints);
    const std::int16_t* table = point.curve->bySquare.data();
    const Floats weight = splat(point.weight * point.curve->squareUnit);
    for (int x = part.left; x < part.right; x += lanes) {
        std::array<std::ptrdiff_t, lanes> columns;
        HWY_UNROLL(8)
        for (int lane = 0; lane < lanes; ++lane)
            columns[lane] = columnTerms[x + lane];
        const std::ptrdiff_t bottom = chords.bottom[x / widestLanes];

        for (std::ptrdiff_t y = chords.top[x / widestLanes]; y < bottom; ++y) {
            const Floats values = readLanes(table + rowTerms[y], columns, std::make_index_sequence<lanes>());
            add(y * Block::side + x, weight * values);
        }
    }
}

} // namespace

void addDisc(Block& block, const PointSource& point)
{
    if (block.tints)
        addColumns<true>(block, point);
    else
        addColumns<false>(block, point);
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addDisc);
void addDisc(Block& block, const PointSource& point)
{
    HWY_DYNAMIC_DISPATCH(addDisc)(block, point);
}

} // namespace metablobs
#endif
