// Copies of one stamp, summed in registers. Each 32 x 32 cell lists the copies that touch it; then, for four
// rows at a time, every copy costs one load and one saturating add a vector, and nothing is stored but the
// finished levels. No share is negative, so a sum that saturates is at least 255 anyway.

#include "core/field/kernels/targets.h"
#include "core/field/stamp.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/stamp_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

using WordTag = hn::CappedTag<std::uint16_t, Stamp::cell / 2>;
using Words = hn::Vec<WordTag>;
constexpr WordTag words;
constexpr int wordLanes = static_cast<int>(hn::MaxLanes(words));
constexpr int rowsAtOnce = 4;

/// Where a copy's rows begin, as seen from a cell's corner.
struct Placement {
    const std::uint16_t* column;
    const std::int32_t* rowStarts;
};

/// The level is the upper byte of each sum.
HWY_INLINE void storeWords(Words left, Words right, std::uint8_t* to)
{
    static_assert(Stamp::fractionBits == 8);
#if HWY_TARGET == HWY_SCALAR
    to[0] = static_cast<std::uint8_t>(hn::GetLane(left) >> 8);
    to[1] = static_cast<std::uint8_t>(hn::GetLane(right) >> 8);
#else
    const hn::Repartition<std::uint8_t, WordTag> bytes;
    hn::StoreU(hn::ConcatOdd(bytes, hn::BitCast(bytes, right), hn::BitCast(bytes, left)), bytes, to);
#endif
}

HWY_INLINE void sumRows(std::span<const Placement> placements, int x, int y, std::uint8_t* to,
                        std::ptrdiff_t stride)
{
    std::array<Words, 2 * rowsAtOnce> sums;
    HWY_UNROLL(8)
    for (Words& sum : sums)
        sum = hn::Set(words, 1 << (Stamp::fractionBits - 1));
    for (const Placement& placement : placements) {
        const std::uint16_t* column = placement.column + x;
        const std::int32_t* rowStarts = placement.rowStarts + y;
        HWY_UNROLL(4)
        for (int row = 0; row < rowsAtOnce; ++row) {
            const std::uint16_t* shares = column + rowStarts[row];
            sums[2 * row] = hn::SaturatedAdd(sums[2 * row], hn::LoadU(words, shares));
            sums[2 * row + 1] = hn::SaturatedAdd(sums[2 * row + 1], hn::LoadU(words, shares + wordLanes));
        }
    }
    HWY_UNROLL(4)
    for (int row = 0; row < rowsAtOnce; ++row)
        storeWords(sums[2 * row], sums[2 * row + 1], to + row * stride);
}

/// Kept out of line, so that its loop has all the registers.
HWY_NOINLINE void sumCell(std::span<const Placement> placements, Plane<std::uint8_t> cell)
{
    if (placements.empty()) {
        for (int y = 0; y < cell.height; ++y)
            std::fill_n(cell.row(y), Stamp::cell, 0);
        return;
    }
    for (int y = 0; y < cell.height; y += rowsAtOnce) {
        for (int x = 0; x < Stamp::cell; x += 2 * wordLanes)
            sumRows(placements, x, y, cell.row(y) + x, cell.stride);
    }
}

} // namespace

void storeStamps(const Stamp& stamp, std::span<const int> copies, Box box, Plane<std::uint8_t> target)
{
    constexpr int across = Block::side / Stamp::cell;
    constexpr int cells = across * across;
    std::array<std::array<Placement, Stamp::mostCopies>, cells> placements;
    std::array<std::size_t, cells> counts{};
    for (const int copy : copies) {
        const Stamp::Pixel anchor = stamp.anchorOf(copy);
        HWY_UNROLL(4)
        for (int cell = 0; cell < cells; ++cell) {
            const int x = box.left - anchor.x + cell % across * Stamp::cell;
            const int y = box.top - anchor.y + cell / across * Stamp::cell;
            placements[cell][counts[cell]] = {stamp.columnAt(x), stamp.rowStartsAt(y)};
            counts[cell] += stamp.touchesCell(x, y);
        }
    }
    for (int cell = 0; cell < cells && cell / across * Stamp::cell < target.height; ++cell) {
        const int y = cell / across * Stamp::cell;
        sumCell(std::span(placements[cell]).first(counts[cell]),
                {target.row(y) + cell % across * Stamp::cell, Stamp::cell,
                 std::min(Stamp::cell, target.height - y), target.stride});
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(storeStamps);
void storeStamps(const Stamp& stamp, std::span<const int> copies, Box box, Plane<std::uint8_t> target)
{
    HWY_DYNAMIC_DISPATCH(storeStamps)(stamp, copies, box, target);
}

} // namespace metablobs
#endif
