// The signed distance to a ring. Its outline is a chain of arcs with shared tangents, so the nearest place
// on it is always the foot of a perpendicular, and an arc can be nearest only in the wedge between the
// normals at its ends. Each 8 x 8 tile keeps the two or three arcs whose wedges it touches within range,
// and takes the least distance to their circles. The sign comes from scanline crossings.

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
constexpr float tileRadius = 5.0F; ///< from the middle to the furthest pixel centre, rounded up
constexpr float unreached = 1e9F;
constexpr double radiusPerTolerance =
    2e5; ///< up to this, rounding a radius costs a twentieth of the tolerance

using TileRow = std::array<float, tileSide>;
using TileDistances = std::array<TileRow, tileSide>;

/// A bit for each arc of the group that may be the nearest, within `range`, somewhere in a circle.
HWY_INLINE unsigned arcsNear(const ArcGroup& arcs, float x, float y, float radius, float range)
{
    unsigned near = 0;
    for (int i = 0; i < ArcGroup::size; i += lanes) {
        const Floats dx = splat(x) - load(&arcs.start.x[i]);
        const Floats dy = splat(y) - load(&arcs.start.y[i]);
        const Floats pastStart = dx * load(&arcs.start.alongX[i]) + dy * load(&arcs.start.alongY[i]);
        const Floats pastEnd = (splat(x) - load(&arcs.end.x[i])) * load(&arcs.end.alongX[i])
                               + (splat(y) - load(&arcs.end.y[i])) * load(&arcs.end.alongY[i]);
        const Floats inward = dx * load(&arcs.inwardX[i]) + dy * load(&arcs.inwardY[i]);

        // How far the middle of the circle is outside the wedge, which ends at the arc's own centre.
        const Floats beside = hn::Max(hn::Neg(pastStart), pastEnd);
        const Floats tooDeep = inward - hn::Min(load(&arcs.radius[i]), splat(range));
        const Floats tooFar = splat(-range) - load(&arcs.sag[i]) - inward;
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(floats, hn::Max(beside, hn::Max(tooDeep, tooFar)) < splat(radius), bits.data());
        near |= static_cast<unsigned>(bits[0]) << i;
    }
    return near;
}

/// What the offsets along one axis give to the distance from an arc.
struct AxisTerms {
    Floats pastStart;
    Floats pastEnd;
    Floats power;  ///< with the other axis: k (R^2 - d^2), for curvature k and distance d from the centre
    Floats square; ///< with the other axis: (k d)^2
};

HWY_INLINE AxisTerms termsOf(Floats at, float start, float startAlong, float end, float endAlong,
                             float normal, float curvature)
{
    const Floats offset = at - splat(start);
    const Floats fromCentre = offset * splat(curvature) - splat(normal);
    return {offset * splat(startAlong), (at - splat(end)) * splat(endAlong),
            offset * (splat(normal) - fromCentre), fromCentre * fromCentre};
}

/// The distance to a circle is R |1 - k d|. As the arc becomes straight that drowns in rounding, and the
/// equal but slower |power| / (1 + k d) takes over.
/// Neighbouring arcs compute their common normal from the same floats, so no pixel falls between them.
template <bool NearlyStraight>
HWY_INLINE void measureArc(const ArcGroup& arcs, int arc, float left, float top, TileDistances& nearest)
{
    const ArcGroup::Joints& start = arcs.start;
    const ArcGroup::Joints& end = arcs.end;
    TileRow beforeStart;
    TileRow beforeEnd;
    TileRow power;
    TileRow square;
    for (int y = 0; y < tileSide; y += lanes) {
        const AxisTerms row = termsOf(countFrom(y) + splat(top), start.y[arc], start.alongY[arc], end.y[arc],
                                      end.alongY[arc], start.alongX[arc], arcs.curvature[arc]);
        store(hn::Neg(row.pastStart), &beforeStart[y]);
        store(hn::Neg(row.pastEnd), &beforeEnd[y]);
        store(row.power, &power[y]);
        store(row.square, &square[y]);
    }
    for (int x = 0; x < tileSide; x += lanes) {
        const AxisTerms column =
            termsOf(countFrom(x) + splat(left), start.x[arc], start.alongX[arc], end.x[arc], end.alongX[arc],
                    -start.alongY[arc], arcs.curvature[arc]);
        const Floats radius = splat(arcs.radius[arc]);
        HWY_UNROLL(8)
        for (int y = 0; y < tileSide; ++y) {
            const auto inWedge =
                hn::And(column.pastStart >= splat(beforeStart[y]), column.pastEnd < splat(beforeEnd[y]));
            const Floats inRadii = hn::Sqrt(column.square + splat(square[y]));
            const Floats distance = NearlyStraight ? (column.power + splat(power[y])) / (splat(1) + inRadii)
                                                   : radius * (splat(1) - inRadii);
            const Floats least = load(&nearest[y][x]);
            store(hn::IfThenElse(inWedge, hn::Min(least, hn::Abs(distance)), least), &nearest[y][x]);
        }
    }
}

/// One ring within one block.
class RingPainter {
public:
    HWY_INLINE RingPainter(Block& block, const RingSource& ring)
        : m_ring(ring), m_corner(block.box.corner() - ring.box.corner()),
          m_inside(insideMask(ring.outline, m_corner)),
          m_straightRadius(static_cast<float>(ring.arcTolerance * radiusPerTolerance)),
          m_add(block, ring.tint), m_curve(block, ring)
    {
    }

    /// Narrows the groups of arcs to those that matter to a part of the block.
    HWY_INLINE void chooseGroups(Box part)
    {
        const Vec2 half{(part.width() - 1) / 2.0, (part.height() - 1) / 2.0};
        const Vec2 middle = m_corner + part.corner() + Vec2{0.5, 0.5} + half;
        const auto radius = static_cast<float>(length(half) + 0.1);
        m_groupCount = 0;
        for (const ArcGroup& group : m_ring.arcs) {
            m_groups[m_groupCount] = &group;
            m_groupCount += arcsNear(group, static_cast<float>(middle.x), static_cast<float>(middle.y),
                                     radius, static_cast<float>(m_ring.profile.range()))
                            != 0;
        }
    }

    HWY_INLINE void paintTiles(int left, int right, int top)
    {
        std::uint64_t someInside = 0;
        std::uint64_t someOutside = 0;
        for (int y = top; y < top + tileSide; ++y) {
            someInside |= m_inside[y];
            someOutside |= ~m_inside[y];
        }
        const auto inset = static_cast<float>(m_ring.profile.inset);
        const auto reach = static_cast<float>(m_ring.profile.reach);
        for (int x = left; x < right; x += tileSide) {
            const bool inside = static_cast<std::uint8_t>(someInside >> x) != 0;
            const bool outside = static_cast<std::uint8_t>(someOutside >> x) != 0;
            const float range = std::max(inside ? inset : 0.0F, outside ? reach : 0.0F);
            TileDistances nearest;
            if (measureTile(x, top, range, nearest) || (inside && outside))
                addShares(x, top, nearest);
            else if (inside)
                addFull(x, top);
        }
    }

    HWY_INLINE void finish() { m_curve.finish(); }

private:
    /// Returns whether any arc is within range.
    HWY_INLINE bool measureTile(int x, int y, float range, TileDistances& nearest) const
    {
        HWY_UNROLL(8)
        for (TileRow& row : nearest) {
            for (int i = 0; i < tileSide; i += lanes)
                store(splat(unreached), &row[i]);
        }
        if (range == 0.0F)
            return false;

        constexpr float half = (tileSide - 1) / 2.0F;
        const auto left = static_cast<float>(m_corner.x + x + 0.5);
        const auto top = static_cast<float>(m_corner.y + y + 0.5);
        bool reached = false;
        for (const ArcGroup* group : std::span(m_groups).first(m_groupCount)) {
            unsigned near = arcsNear(*group, left + half, top + half, tileRadius, range);
            reached |= near != 0;
            for (; near != 0; near &= near - 1) {
                const int arc = std::countr_zero(near);
                if (group->radius[arc] > m_straightRadius)
                    measureArc<true>(*group, arc, left, top, nearest);
                else
                    measureArc<false>(*group, arc, left, top, nearest);
            }
        }
        return reached;
    }

    HWY_INLINE void addShares(int left, int top, const TileDistances& nearest)
    {
        alignas(32) static constexpr std::array<std::int32_t, tileSide> laneBits{1, 2, 4, 8, 16, 32, 64, 128};
        for (int x = 0; x < tileSide; x += lanes) {
            const Ints bits = hn::Load(ints, &laneBits[x]);
            std::array<Floats, tileSide> column;
            HWY_UNROLL(8)
            for (int y = 0; y < tileSide; ++y) {
                const Ints row = hn::Set(ints, static_cast<std::int32_t>(m_inside[top + y] >> left));
                const Floats distance = load(&nearest[y][x]);
                column[y] = hn::IfThenElse(hn::RebindMask(floats, hn::TestBit(row, bits)), hn::Neg(distance),
                                           distance);
            }
            m_curve.add(left + x, top, column);
        }
    }

    HWY_INLINE void addFull(int left, int top) const
    {
        const Adder add = m_add;
        const Floats share = splat(m_ring.weight) * splat(m_ring.curve->byDistance.front().value);
        for (int y = top; y < top + tileSide; ++y) {
            for (int x = left; x < left + tileSide; x += lanes)
                add(y * Block::side + x, share);
        }
    }

    const RingSource& m_ring;
    Vec2 m_corner; ///< of the block, from that of the ring's box
    InsideMask m_inside;
    float m_straightRadius;
    Adder m_add;
    CurveAdder m_curve;
    std::array<const ArcGroup*, mostArcGroups> m_groups;
    std::size_t m_groupCount = 0;
};

} // namespace

void addRing(Block& block, const RingSource& ring)
{
    const Box part = lanesOf(block, ring.box);
    RingPainter painter(block, ring);
    painter.chooseGroups(part);
    for (int top = part.top & -tileSide; top < part.bottom; top += tileSide)
        painter.paintTiles(part.left, part.right, top);
    painter.finish();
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
