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
HWY_INLINE void findTerms(Terms& terms, int from, int to, double first, double radius)
{
    const Floats scale = splat(CurveTable::squares / (radius * radius));
    for (int i = from & -widestLanes; i < to; i += lanes) {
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

} // namespace

void addDisc(Block& block, const PointSource& point)
{
    const Box part = lanesOf(block, point.box);
    const Vec2 centre = point.centre - block.box.corner();
    Terms columnTerms;
    Terms rowTerms;
    findTerms(columnTerms, part.left, part.right, 0.5 - centre.x, point.radius);
    findTerms(rowTerms, part.top, part.bottom, 0.5 - centre.y, point.radius);

    const Adder add(block, point.tint);
    const std::int16_t* table = point.curve->bySquare.data();
    const Floats weight = splat(point.weight * point.curve->squareUnit);
    for (int left = part.left; left < part.right; left += widestLanes) {
        const double gap = std::max({left + 0.5 - centre.x, centre.x - (left + widestLanes - 0.5), 0.0});
        const double halfChord = std::sqrt(std::max(point.radius * point.radius - gap * gap, 0.0));
        const int top = pixelFrom(centre.y - halfChord, part.top, part.bottom);
        const int bottom = pixelFrom(centre.y + halfChord, part.top, part.bottom);

        for (int x = left; x < left + widestLanes; x += lanes) {
            std::array<std::ptrdiff_t, lanes> columns;
            HWY_UNROLL(8)
            for (int lane = 0; lane < lanes; ++lane)
                columns[lane] = columnTerms[x + lane];
            for (std::ptrdiff_t y = top; y < bottom; ++y) {
                const Floats values =
                    readLanes(table + rowTerms[y], columns, std::make_index_sequence<lanes>());
                add(y * Block::side + x, weight * values);
            }
        }
    }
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
