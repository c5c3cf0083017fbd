// Colours are spread along rows, and what that gives is spread down and up.

#include "core/field/kernels/targets.h"
#include "core/shade/rows.h"
#include "core/shade/smooth/spread.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/smooth/spread_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Argb colorBits = 0x00ffffff;

/// The end of the stretch from `x` whose pixels are all 0, or all not 0.
HWY_INLINE int endOfStretch(const Argb* row, int x, int width, bool empty)
{
    const hn::ScalableTag<Argb> d;
    for (const auto lanes = static_cast<int>(hn::Lanes(d)); x + lanes <= width; x += lanes) {
        const auto isEmpty = hn::LoadU(d, row + x) == hn::Zero(d);
        if (!(empty ? hn::AllTrue(d, isEmpty) : hn::AllFalse(d, isEmpty)))
            break;
    }
    while (x < width && (row[x] == 0) == empty)
        ++x;
    return x;
}

/// The alpha of a carried colour counts the rows that it may still go.
template <class D>
HWY_INLINE void carry(D d, Argb* pixels, Argb* carried)
{
    constexpr Argb oneRow = colorBits + 1;
    const auto own = hn::LoadU(d, pixels);
    const auto before = hn::LoadU(d, carried);
    const auto held =
        hn::IfThenZeroElse(hn::ShiftRight<24>(before) == hn::Zero(d), before - hn::Set(d, oneRow));
    const auto isEmpty = own == hn::Zero(d);
    const auto color = hn::Set(d, colorBits);
    hn::StoreU(hn::IfThenElse(isEmpty, hn::And(held, color), own), d, pixels);
    hn::StoreU(hn::IfThenElse(isEmpty, held, hn::And(own, color) + hn::Set(d, spreadReach * oneRow)), d,
               carried);
}

} // namespace

void spreadAlong(Argb* row, int width)
{
    for (int first = endOfStretch(row, 0, width, false); first < width;) {
        const int end = endOfStretch(row, first, width, true);
        for (int step = std::min(spreadReach, end - first); step > 0; --step) {
            if (first > 0)
                row[first - 1 + step] = row[first - 1] & colorBits;
            if (end < width)
                row[end - step] = row[end] & colorBits;
        }
        first = endOfStretch(row, end, width, false);
    }
}

/// `carried` has a 0 for each column.
void spreadDown(Plane<Argb> columns, Argb* carried)
{
    const hn::ScalableTag<Argb> wide;
    const hn::CappedTag<Argb, 1> single;
    const auto lanes = static_cast<int>(hn::Lanes(wide));
    for (int y = 0; y < columns.height; ++y) {
        int x = 0;
        for (; x + lanes <= columns.width; x += lanes)
            carry(wide, columns.row(y) + x, carried + x);
        for (; x < columns.width; ++x)
            carry(single, columns.row(y) + x, carried + x);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(spreadAlong);
HWY_EXPORT(spreadDown);

void spreadUnderClear(Plane<Argb> pixels)
{
    forEachRow(pixels.height, [&](int y) { HWY_DYNAMIC_DISPATCH(spreadAlong)(pixels.row(y), pixels.width); });

    constexpr int columns = 1024;
    parallelFor((pixels.width + columns - 1) / columns, [&](int part) {
        const int left = part * columns;
        const auto spread = [&](int firstRow, std::ptrdiff_t stride) {
            std::array<Argb, columns> carried{};
            const Plane<Argb> own{pixels.row(firstRow) + left, std::min(columns, pixels.width - left),
                                  pixels.height, stride};
            HWY_DYNAMIC_DISPATCH(spreadDown)(own, carried.data());
        };
        spread(0, pixels.stride);
        spread(pixels.height - 1, -pixels.stride);
    });
}

} // namespace metablobs
#endif
