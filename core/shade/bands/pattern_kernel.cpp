// A vector of neighbouring pattern pixels at a time, in bytes that wrap. The waves are small, so all the
// lanes of a lookup fall in one short window of its table, and byte shuffles do the work of a gather.

#include "core/shade/bands/pattern_kernel.h"

#include "core/field/kernels/targets.h"
#include "core/shade/bands/waves.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/shade/bands/pattern_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, PatternMask::padding>;
using Bytes = hn::Vec<ByteTag>;
constexpr ByteTag bytes;
constexpr int lanes = static_cast<int>(hn::MaxLanes(bytes));
constexpr int lastLane = lanes - 1;

HWY_INLINE Bytes splat(int value)
{
    return hn::Set(bytes, static_cast<std::uint8_t>(value));
}

/// `table[offset]` in each lane, for offsets from `Least` to `Most`.
template <int Least, int Most>
HWY_INLINE Bytes lookUp(const std::uint8_t* table, Bytes offsets)
{
    static_assert(Most - Least < 256);
    const Bytes places = offsets - splat(Least);
#if HWY_TARGET == HWY_SCALAR
    return splat(table[Least + hn::GetLane(places)]);
#else
    constexpr int window = 16;
    const Bytes within = hn::And(places, splat(window - 1));
    const Bytes starts = places - within;
    Bytes found = hn::Zero(bytes);
    HWY_UNROLL(16)
    for (int start = 0; start <= Most - Least; start += window) {
        const Bytes values = hn::TableLookupBytes(hn::LoadDup128(bytes, table + Least + start), within);
        found = hn::Or(found, hn::IfThenElseZero(starts == splat(start), values));
    }
    return found;
#endif
}

/// Shares the 256 values evenly among the palette entries from `first` to `last`.
HWY_INLINE Bytes spreadOver(int first, int last, Bytes values)
{
    const int count = std::abs(last - first) + 1;
#if HWY_TARGET == HWY_SCALAR
    const Bytes steps = splat(hn::GetLane(values) * count / 256);
#else
    const hn::Repartition<std::uint16_t, ByteTag> words;
    const auto factor = hn::Set(words, static_cast<std::uint16_t>(count));
    const auto pairs = hn::BitCast(words, values);
    const auto even = hn::ShiftRight<8>(hn::And(pairs, hn::Set(words, 255)) * factor);
    const Bytes steps =
        hn::OddEven(hn::BitCast(bytes, hn::ShiftRight<8>(pairs) * factor), hn::BitCast(bytes, even));
#endif
    return last < first ? splat(first) - steps : splat(first) + steps;
}

/// Each of these gives the pattern's values in row `v`, from column `u` on. `i` counts the lanes.
HWY_INLINE Bytes plasmaFrom(const Waves& w, int u, int v, int t, Bytes i)
{
    const int e = w.a(v - t);
    const int m = e + u + t;
    const Bytes waves = hn::LoadU(bytes, w.c.from(u - t)) + hn::LoadU(bytes, w.b.from(u + v));
    const Bytes g = lookUp<-48, 48 + lastLane>(w.g.from(e + w.c(e) + m), waves + i);
    return g + lookUp<-32, 32 + lastLane>(w.g.from(m), g + i);
}

/// Here `p` and `r` are the formula's, less the column.
HWY_INLINE Bytes swirlFrom(const Waves& w, int u, int v, int t, Bytes i)
{
    const Bytes p =
        lookUp<-16, 16>(w.c.from(w.a(v - t) + w.b(64 - t) + t), hn::LoadU(bytes, w.a.from(u - t)));
    const Bytes bend = lookUp<-16, 16 + 2 * lastLane>(w.b.from(2 * u - t), p + i + i);
    const Bytes r = p + hn::LoadU(bytes, w.b.from(u - v + t)) + lookUp<-32, 32>(w.a.from(v), splat(0) - bend);
    return r + splat(2 * u) + i + i + lookUp<-64, 64 + lastLane>(w.c.from(u + w.a(64 - t) - v + t), r + i);
}

} // namespace

void paintPatternRow(const PatternRow& shared, std::span<std::uint8_t> pixels)
{
    const PatternRow row = shared; // a copy, which the stores below cannot alias
    const Waves& waves = plasmaWaves();
    const Bytes i = hn::Iota(bytes, 0);
    const auto size = static_cast<int>(pixels.size());
    const int stride = static_cast<int>(std::min(row.zoom, 1.0) * lastLane) + 1;
    for (int x = 0, count = 0; x < size; x += count) {
        // As many pixels as one vector of values covers, but one at a time where the columns wrap.
        const int u = row.columns[x];
        count = std::min(stride, size - x);
        if (static_cast<unsigned>(row.columns[x + count - 1] - u) > lastLane)
            count = 1;
        auto wanted = hn::FirstN(bytes, count);
        if (row.mask.numbers)
            wanted = hn::And(wanted, hn::LoadU(bytes, row.mask.numbers + x) == splat(row.mask.number));
        if (hn::AllFalse(bytes, wanted))
            continue;

        const Bytes values = row.type == FillType::Xor      ? hn::Xor(splat(u) + i, splat(row.v))
                             : row.type == FillType::Plasma ? plasmaFrom(waves, u, row.v, row.phase, i)
                                                            : swirlFrom(waves, u, row.v, row.phase, i);
        std::array<std::uint8_t, PatternMask::padding> spare{};
        Bytes entries = spreadOver(row.first, row.last, values);
        if (row.zoom != 1.0) {
            hn::StoreU(entries, bytes, spare.data());
            entries = lookUp<0, lastLane>(spare.data(), hn::LoadU(bytes, row.columnBytes + x) - splat(u));
        }
        const auto paint = [&](std::uint8_t* to) HWY_ATTR {
            hn::StoreU(hn::IfThenElse(wanted, entries, hn::LoadU(bytes, to)), bytes, to);
        };
        if (x + lanes <= size) {
            paint(&pixels[x]);
        } else {
            std::copy_n(&pixels[x], count, spare.data());
            paint(spare.data());
            std::copy_n(spare.data(), count, &pixels[x]);
        }
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(paintPatternRow);
void paintPatternRow(const PatternRow& row, std::span<std::uint8_t> pixels)
{
    HWY_DYNAMIC_DISPATCH(paintPatternRow)(row, pixels);
}

} // namespace metablobs
#endif
