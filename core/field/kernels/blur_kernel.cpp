// A blurred ring, with no bitmap to blur. By the theorem of Green, the coverage at a pixel p is the integral
// of K(x - p.x) k(y - p.y) dy around the outline, for the kernel k and its running integral K. Each node of
// a Gauss rule therefore adds a column term times a row term. Curves wholly to the left of the block add
// nothing, and those wholly to its right add a constant to each row.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/blur_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

using Line = std::array<float, Block::side>;

/// As `blur::shareBelow`.
HWY_INLINE Floats shareBelow(Floats u)
{
    const Floats v = hn::Clamp(u, splat(-1), splat(1));
    const Floats square = v * v;
    const Floats series = splat(35) + square * (splat(-35) + square * (splat(21) - splat(5) * square));
    return splat(0.5) + v * series * splat(1.0 / 32.0);
}

/// As `blur::density`.
HWY_INLINE Floats density(Floats u)
{
    const Floats inner = hn::Max(splat(1) - u * u, hn::Zero(floats));
    return splat(35.0 / 32.0) * inner * inner * inner;
}

/// The blurred inside of an outline, over part of a block.
class Coverage {
public:
    /// `corner` is the block's, in the outline's terms. No step of the integral is longer than `longestStep`.
    HWY_INLINE Coverage(Box part, Vec2 corner, double radius, double longestStep)
        : m_part(part), m_corner(corner), m_radius(radius), m_longestStep(longestStep)
    {
    }

    void integrate(const Bezier& curve)
    {
        const Vec2 low = curve.low() - m_corner;
        const Vec2 high = curve.high() - m_corner;
        if (high.y + m_radius < m_part.top || low.y - m_radius > m_part.bottom
            || high.x + m_radius < m_part.left)
            return;
        if (low.x - m_radius > m_part.right) {
            addToRows(curve.start.y - m_corner.y, curve.end.y - m_corner.y);
        } else if (length(curve.lead) + length(curve.trail) > m_longestStep) {
            const auto [first, second] = curve.splitAt(0.5);
            integrate(first);
            integrate(second);
        } else {
            addByGauss(curve);
        }
    }

    /// The sum is negative where the outline runs the other way round.
    HWY_INLINE Floats at(int x, int y) const { return hn::Abs(load(&m_sums[y][x]) + splat(m_rowSums[y])); }

private:
    /// From pixels `first` and on to a coordinate, in radii.
    HWY_INLINE Floats offsetTo(double coordinate, int first) const
    {
        return (splat(coordinate - 0.5) - countFrom(first)) * splat(1.0 / m_radius);
    }

    void addToRows(double fromY, double toY)
    {
        for (int y = 0; y < Block::side; y += lanes)
            addTo(&m_rowSums[y], shareBelow(offsetTo(toY, y)) - shareBelow(offsetTo(fromY, y)));
    }

    void addByGauss(const Bezier& curve)
    {
        constexpr int nodes = 3;
        constexpr std::array<double, nodes> places{0.1127016653792583, 0.5, 0.8872983346207417};
        constexpr std::array<double, nodes> weights{5.0 / 18.0, 8.0 / 18.0, 5.0 / 18.0};
        const int top = pixelFrom(curve.low().y - m_corner.y - m_radius, m_part.top, m_part.bottom);
        const int bottom = pixelFrom(curve.high().y - m_corner.y + m_radius, m_part.top, m_part.bottom);

        std::array<Vec2, nodes> at;
        std::array<Line, nodes> rows;
        for (int node = 0; node < nodes; ++node) {
            at[node] = curve.at(places[node]) - m_corner;
            const Floats rise = splat(weights[node] * curve.velocityAt(places[node]).y / m_radius);
            for (int y = top & -widestLanes; y < bottom; y += lanes)
                store(rise * density(offsetTo(at[node].y, y)), &rows[node][y]);
        }
        for (int x = m_part.left; x < m_part.right; x += lanes) {
            const Floats first = shareBelow(offsetTo(at[0].x, x));
            const Floats second = shareBelow(offsetTo(at[1].x, x));
            const Floats third = shareBelow(offsetTo(at[2].x, x));
            for (int y = top; y < bottom; ++y) {
                addTo(&m_sums[y][x],
                      first * splat(rows[0][y]) + second * splat(rows[1][y]) + third * splat(rows[2][y]));
            }
        }
    }

    alignas(64) std::array<Line, Block::side> m_sums{};
    Line m_rowSums{};
    Box m_part;
    Vec2 m_corner;
    double m_radius;
    double m_longestStep;
};

} // namespace

void addBlurredRing(Block& block, const RingSource& ring)
{
    const Box part = lanesOf(block, ring.box);
    if (part.empty())
        return;

    // The rule's error falls with the fourth power of its step, so steep rings take shorter ones.
    const double radius = blur::radiusFor(ring.profile.range());
    const double excess = std::clamp(ring.steepness() * radius / 400.0, 1.0, 256.0);

    Coverage coverage(part, block.box.corner() - ring.box.corner(), radius,
                      radius / 2.0 / std::sqrt(std::sqrt(excess)));
    for (const Bezier& piece : ring.outline)
        coverage.integrate(piece);

    CurveAdder curve(block, ring);
    const Floats gain = splat(blur::distanceGain(radius));
    Column column;
    for (int x = part.left; x < part.right; x += lanes) {
        for (int y = part.top; y < part.bottom; ++y)
            column[y] = gain * (splat(0.5) - coverage.at(x, y));
        curve.add(x, part.top, std::span(column).subspan(part.top, part.height()));
    }
    curve.finish();
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addBlurredRing);
void addBlurredRing(Block& block, const RingSource& ring)
{
    HWY_DYNAMIC_DISPATCH(addBlurredRing)(block, ring);
}

} // namespace metablobs
#endif
