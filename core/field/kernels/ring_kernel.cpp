// The signed distance to a ring. Its outline is a chain of arcs with shared tangents, so the nearest place
// on it is always the foot of a perpendicular, and an arc can be nearest only in the wedge between the
// normals at its ends. Each arc visits the 8 x 8 tiles that its wedge touches within range, and a pixel
// keeps the least distance to their circles. The sign comes from scanline crossings.

#include "core/field/inside_mask.h"
#include "core/field/kernels/targets.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/ring_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

constexpr int tileSide = widestLanes;
constexpr float unreached = 1e9F;
constexpr double radiusPerTolerance =
    2e5; ///< up to this, rounding a radius costs a twentieth of the tolerance

constexpr int tilesAcross = Block::side / tileSide;
constexpr int tileCount = tilesAcross * tilesAcross;

/// A bit for each tile of a block, row by row.
using Tiles = std::uint64_t;
using TileRow = std::array<float, tileSide>;
using TileDistances = std::array<TileRow, tileSide>;

/// A bit for each tile of a row that has some of those pixels.
constexpr Tiles tilesHolding(std::uint64_t pixels)
{
    constexpr std::uint64_t lowBits = 0x7f7f'7f7f'7f7f'7f7f;
    constexpr std::uint64_t gatherTopBits = 0x0002'0408'1020'4081;
    return ((((pixels & lowBits) + lowBits) | pixels) & ~lowBits) * gatherTopBits >> 56;
}

/// A box of pixel centres in each lane.
struct Boxes {
    Floats x; ///< of the middle
    Floats y;
    Floats halfWidth;
    Floats halfHeight;

    /// How far it reaches from its middle along a unit vector, with room for rounding.
    HWY_INLINE Floats extent(Floats alongX, Floats alongY) const
    {
        return halfWidth * hn::Abs(alongX) + halfHeight * hn::Abs(alongY) + splat(0.1);
    }
};

/// A bit for each lane whose box may touch the wedge of its arc, within `range` of that. A wedge ends at the
/// arc's own centre. `read` takes a column of the group to the arcs that are meant: one in each lane, or the
/// same in all.
template <typename Read>
HWY_INLINE unsigned touchesWedge(const ArcGroup& arcs, const Read& read, const Boxes& box, Floats range)
{
    const Floats dx = box.x - read(arcs.start.x);
    const Floats dy = box.y - read(arcs.start.y);
    const Floats pastStart = dx * read(arcs.start.alongX) + dy * read(arcs.start.alongY);
    const Floats pastEnd = (box.x - read(arcs.end.x)) * read(arcs.end.alongX)
                           + (box.y - read(arcs.end.y)) * read(arcs.end.alongY);
    const Floats inward = dx * read(arcs.inwardX) + dy * read(arcs.inwardY);
    const Floats tooDeep = inward - hn::Min(read(arcs.radius), range);
    const Floats tooFar = hn::Neg(read(arcs.sag)) - range - inward;

    const auto between =
        hn::And(pastStart > hn::Neg(box.extent(read(arcs.start.alongX), read(arcs.start.alongY))),
                pastEnd < box.extent(read(arcs.end.alongX), read(arcs.end.alongY)));
    const auto within = hn::Max(tooDeep, tooFar) < box.extent(read(arcs.inwardX), read(arcs.inwardY));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(floats, hn::And(between, within), bits.data());
    return bits[0];
}

struct ArcsFrom {
    int first;
    HWY_INLINE Floats operator()(const ArcGroup::Column& column) const { return load(&column[first]); }
};

struct OneArc {
    int arc;
    HWY_INLINE Floats operator()(const ArcGroup::Column& column) const { return splat(column[arc]); }
};

/// What the offsets along one axis of a block give to the distance from an arc.
struct AxisTerms {
    using Terms = std::array<float, Block::side>;

    /// `sense` is 1 or -1, and multiplies the two terms of the wedge.
    HWY_INLINE AxisTerms(float first, float sense, float start, float startAlong, float end, float endAlong,
                         float normal, float curvature)
    {
        HWY_UNROLL(8)
        for (int i = 0; i < Block::side; i += lanes) {
            const Floats at = countFrom(i) + splat(first);
            const Floats offset = at - splat(start);
            const Floats fromCentre = offset * splat(curvature) - splat(normal);
            store(offset * splat(sense * startAlong), &pastStart[i]);
            store((at - splat(end)) * splat(sense * endAlong), &pastEnd[i]);
            store(offset * (splat(normal) - fromCentre), &power[i]);
            store(fromCentre * fromCentre, &square[i]);
        }
    }

    alignas(32) Terms pastStart;
    Terms pastEnd;
    Terms power;  ///< with the other axis: k (R^2 - d^2), for curvature k and distance d from the centre
    Terms square; ///< with the other axis: (k d)^2
};

/// One ring within one block.
class RingPainter {
public:
    HWY_INLINE RingPainter(Block& block, const RingSource& ring)
        : m_ring(ring), m_part(lanesOf(block, ring.box)),
          m_corner(block.box.corner() - ring.box.corner()), m_first{static_cast<float>(m_corner.x + 0.5),
                                                                    static_cast<float>(m_corner.y + 0.5)},
          m_inside(insideMask(ring.outline, m_corner)), m_add(block, ring.tint), m_curve(block, ring)
    {
        sortTiles();
    }

    HWY_INLINE void measure()
    {
        const Vec2 half{(m_part.width() - 1) / 2.0, (m_part.height() - 1) / 2.0};
        const Vec2 middle = m_corner + m_part.corner() + Vec2{0.5, 0.5} + half;
        const Boxes part{splat(middle.x), splat(middle.y), splat(half.x), splat(half.y)};
        const Floats range = splat(m_ring.profile.range());
        const auto straightRadius = static_cast<float>(m_ring.arcTolerance * radiusPerTolerance);
        for (const ArcGroup& group : m_ring.arcs) {
            unsigned near = 0;
            for (int i = 0; i < ArcGroup::size; i += lanes)
                near |= touchesWedge(group, ArcsFrom{i}, part, range) << i;
            for (; near != 0; near &= near - 1) {
                const int arc = std::countr_zero(near);
                const Tiles tiles = tilesNear(group, arc);
                if (tiles == 0)
                    continue;
                open(tiles);
                if (group.radius[arc] > straightRadius)
                    measureArc<true>(group, arc, tiles);
                else
                    measureArc<false>(group, arc, tiles);
            }
        }
    }

    HWY_INLINE void paint()
    {
        open(m_someInside & m_someOutside);
        for (Tiles tiles = m_open & m_someInside; tiles != 0; tiles &= tiles - 1)
            addShares<true>(std::countr_zero(tiles));
        for (Tiles tiles = m_open & ~m_someInside; tiles != 0; tiles &= tiles - 1)
            addShares<false>(std::countr_zero(tiles));
        m_curve.finish();
        for (Tiles tiles = m_someInside & ~m_open; tiles != 0; tiles &= tiles - 1)
            addFull(std::countr_zero(tiles));
    }

private:
    static int leftOf(unsigned tile) { return static_cast<int>(tile % tilesAcross * tileSide); }
    static int topOf(unsigned tile) { return static_cast<int>(tile / tilesAcross * tileSide); }

    /// Finds which tiles hold pixels of each side, and so how far from the outline each must look.
    HWY_INLINE void sortTiles()
    {
        const auto inset = static_cast<float>(m_ring.profile.inset);
        const auto reach = static_cast<float>(m_ring.profile.reach);
        const Tiles columns = (Tiles{1} << m_part.right / tileSide) - (Tiles{1} << m_part.left / tileSide);
        for (int top = m_part.top & -tileSide; top < m_part.bottom; top += tileSide) {
            std::uint64_t someInside = 0;
            std::uint64_t someOutside = 0;
            for (int y = top; y < top + tileSide; ++y) {
                someInside |= m_inside[y];
                someOutside |= ~m_inside[y];
            }
            const int first = top / tileSide * tilesAcross;
            const Tiles inside = tilesHolding(someInside) & columns;
            const Tiles outside = tilesHolding(someOutside) & columns;
            for (int i = 0; i < tilesAcross; i += lanes)
                store(hn::Max(hn::IfThenElseZero(lanesIn(inside, i), splat(inset)),
                              hn::IfThenElseZero(lanesIn(outside, i), splat(reach))),
                      &m_ranges[first + i]);
            m_someInside |= inside << first;
            m_someOutside |= outside << first;
        }
        m_wanted = (inset > 0.0F ? m_someInside : 0) | (reach > 0.0F ? m_someOutside : 0);
    }

    /// The tiles in which the arc may be the nearest.
    HWY_INLINE Tiles tilesNear(const ArcGroup& arcs, int arc) const
    {
        constexpr float half = (tileSide - 1) / 2.0F;
        Tiles near = 0;
        for (int column = 0; column < tilesAcross; column += lanes) {
            const Floats x = countFrom(column) * splat(tileSide) + splat(m_first[0] + half);
            HWY_UNROLL(8)
            for (int row = 0; row < tilesAcross; ++row) {
                const int tile = row * tilesAcross + column;
                const Floats y = splat(m_first[1] + half) + splat(row * tileSide);
                near |= Tiles{touchesWedge(arcs, OneArc{arc}, {x, y, splat(half), splat(half)},
                                           load(&m_ranges[tile]))}
                        << tile;
            }
        }
        return near & m_wanted;
    }

    /// Gives their first distances to those of the tiles that have none.
    HWY_INLINE void open(Tiles tiles)
    {
        for (Tiles fresh = tiles & ~m_open; fresh != 0; fresh &= fresh - 1) {
            HWY_UNROLL(8)
            for (TileRow& row : m_nearest[std::countr_zero(fresh)]) {
                for (int x = 0; x < tileSide; x += lanes)
                    store(splat(unreached), &row[x]);
            }
        }
        m_open |= tiles;
    }

    /// The distance to a circle is R |1 - k d|. As the arc becomes straight that drowns in rounding, and the
    /// equal but slower |power| / (1 + k d) takes over.
    /// Neighbouring arcs compute their common normal from the same floats, so no pixel falls between them.
    template <bool NearlyStraight>
    HWY_INLINE void measureArc(const ArcGroup& arcs, int arc, Tiles tiles)
    {
        const ArcGroup::Joints& start = arcs.start;
        const ArcGroup::Joints& end = arcs.end;
        const AxisTerms columns(m_first[0], 1.0F, start.x[arc], start.alongX[arc], end.x[arc],
                                end.alongX[arc], -start.alongY[arc], arcs.curvature[arc]);
        const AxisTerms rows(m_first[1], -1.0F, start.y[arc], start.alongY[arc], end.y[arc], end.alongY[arc],
                             start.alongX[arc], arcs.curvature[arc]);
        const Floats radius = splat(arcs.radius[arc]);
        for (; tiles != 0; tiles &= tiles - 1) {
            const int tile = std::countr_zero(tiles);
            for (int x = 0; x < tileSide; x += lanes) {
                const std::ptrdiff_t column = leftOf(tile) + x;
                const Floats pastStart = load(&columns.pastStart[column]);
                const Floats pastEnd = load(&columns.pastEnd[column]);
                const Floats power = load(&columns.power[column]);
                const Floats square = load(&columns.square[column]);
                HWY_UNROLL(8)
                for (std::ptrdiff_t y = 0; y < tileSide; ++y) {
                    const std::ptrdiff_t row = topOf(tile) + y;
                    const auto inWedge =
                        hn::And(pastStart >= splat(rows.pastStart[row]), pastEnd < splat(rows.pastEnd[row]));
                    const Floats inRadii = hn::Sqrt(square + splat(rows.square[row]));
                    const Floats distance = NearlyStraight
                                                ? (power + splat(rows.power[row])) / (splat(1) + inRadii)
                                                : radius * (splat(1) - inRadii);
                    float* nearest = &m_nearest[tile][y][x];
                    const Floats least = load(nearest);
                    store(hn::IfThenElse(inWedge, hn::Min(least, hn::Abs(distance)), least), nearest);
                }
            }
        }
    }

    template <bool SomeInside>
    HWY_INLINE void addShares(int tile)
    {
        const int left = leftOf(tile);
        const int top = topOf(tile);
        for (int x = 0; x < tileSide; x += lanes) {
            std::array<Floats, tileSide> column;
            HWY_UNROLL(8)
            for (int y = 0; y < tileSide; ++y) {
                column[y] = load(&m_nearest[tile][y][x]);
                if constexpr (SomeInside)
                    column[y] =
                        hn::IfThenElse(lanesIn(m_inside[top + y] >> left, x), hn::Neg(column[y]), column[y]);
            }
            m_curve.add(left + x, top, column);
        }
    }

    HWY_INLINE void addFull(int tile) const
    {
        const Adder add = m_add;
        const Floats share = splat(m_ring.weight) * splat(m_ring.curve->byDistance.front().value);
        const int corner = topOf(tile) * Block::side + leftOf(tile);
        HWY_UNROLL(8)
        for (int y = 0; y < tileSide; ++y) {
            for (int x = 0; x < tileSide; x += lanes)
                add(corner + y * Block::side + x, share);
        }
    }

    const RingSource& m_ring;
    Box m_part;
    Vec2 m_corner;                ///< of the block, from that of the ring's box
    std::array<float, 2> m_first; ///< the same for the centre of its first pixel
    InsideMask m_inside;
    Adder m_add;
    CurveAdder m_curve;
    Tiles m_someInside = 0;
    Tiles m_someOutside = 0;
    Tiles m_wanted = 0; ///< those whose shares can depend on a distance
    Tiles m_open = 0;   ///< those that have distances
    std::array<float, tileCount> m_ranges{};
    alignas(32) std::array<TileDistances, tileCount> m_nearest;
};

} // namespace

void addRing(Block& block, const RingSource& ring)
{
    RingPainter painter(block, ring);
    painter.measure();
    painter.paint();
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addRing);
void addRing(Block& block, const RingSource& ring)
{
    HWY_DYNAMIC_DISPATCH(addRing)(block, ring);
}

} // namespace metablobs
#endif
