#include "core/io/export/svg/curve_fit.h"

#include "core/geometry/polygon.h"
#include "core/io/export/svg/edge_walk.h"

#include <algorithm>
#include <array>
#include <optional>

namespace metablobs {
namespace {

std::array<double, 4> bernstein(double t)
{
    const double u = 1.0 - t;
    return {u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t};
}

Vec2 pointOn(const Cubic& curve, double t)
{
    const std::array<double, 4> weights = bernstein(t);
    return curve.from * weights[0] + curve.leaving * weights[1] + curve.arriving * weights[2]
           + curve.to * weights[3];
}

Vec2 velocityOn(const Cubic& curve, double t)
{
    const Vec2 middle = curve.arriving - curve.leaving;
    return 3.0
           * lerp(lerp(curve.leaving - curve.from, middle, t), lerp(middle, curve.to - curve.arriving, t), t);
}

bool isUnseen(const EdgePoint& point)
{
    return point.kind == EdgePoint::Kind::Unseen;
}

/// Fits a stretch that has no corner within it, each curve reaching as far as it can.
class StretchFitter {
public:
    StretchFitter(std::span<const EdgePoint> points, bool closed)
        : m_points(points), m_walk(points, closed), m_unseen(std::ranges::all_of(points, isUnseen))
    {
    }

    void appendTo(std::vector<Cubic>& curves) const
    {
        const std::size_t end = m_points.size() - 1;
        if (const std::optional<Cubic> whole = line(0, end))
            return curves.push_back(*whole);
        for (std::size_t first = 0; first < end;) {
            // Doubles the reach until it fails, and then halves the doubt.
            std::size_t good = first + 1;
            std::size_t bad = end + 1;
            Cubic best = *fit(first, good);
            for (std::size_t reach = 12; good + 1 < bad; reach *= 2) {
                const std::size_t last = bad > end ? std::min(first + reach, end) : (good + bad) / 2;
                const std::optional<Cubic> curve = fit(first, last);
                (curve ? good : bad) = last;
                best = curve.value_or(best);
            }
            curves.push_back(best);
            first = good;
        }
    }

private:
    std::optional<Cubic> line(std::size_t first, std::size_t last) const
    {
        const Vec2 from = m_points[first].at;
        const Vec2 to = m_points[last].at;
        for (const EdgePoint& point : m_points.subspan(first + 1, last - first - 1)) {
            if (distance(point.at, nearestOnSegment(from, to, point.at)) > point.tolerance)
                return std::nullopt;
        }
        return Cubic{from, from, to, to, true};
    }

    /// Schneider's method: with the end tangents fixed, least squares gives the handles' lengths, and each
    /// point then moves to its nearest place on the curve. Two neighbours always fit.
    std::optional<Cubic> fit(std::size_t first, std::size_t last) const
    {
        constexpr int rounds = 6;
        constexpr double hopeless = 6.0; // tolerances
        if (m_unseen)
            return line(first, last);
        const std::span inner = m_points.subspan(first + 1, last - first - 1);
        const double arc = m_walk.distanceTo(last) - m_walk.distanceTo(first);
        const Vec2 out = m_walk.tangent(first);
        const Vec2 back = -m_walk.tangent(last);
        const Vec2 from = m_points[first].at;
        const Vec2 to = m_points[last].at;
        std::vector<double> places(inner.size());
        for (std::size_t i = 0; i < inner.size(); ++i)
            places[i] = (m_walk.distanceTo(first + 1 + i) - m_walk.distanceTo(first)) / arc;

        Vec2 handles{arc / 3.0, arc / 3.0};
        for (int round = 0; round < rounds; ++round) {
            const Cubic curve{from, from + out * handles.x, to + back * handles.y, to};
            const double stray = project(curve, inner, places);
            if (stray <= 1.0 && (round >= 2 || inner.size() < 3))
                return curve;
            if (inner.size() < 3 || (round >= 3 && stray > hopeless))
                break;
            handles += correction(curve, out, back, inner, places);
            handles = lesser(greater(handles, Vec2{arc, arc} * 0.05), Vec2{arc, arc} * 0.8);
        }
        return std::nullopt;
    }

    /// Moves each place to where the curve is nearest its point. Gives the worst distance, in tolerances.
    static double project(const Cubic& curve, std::span<const EdgePoint> points, std::vector<double>& places)
    {
        double worst = 0.0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            double& t = places[i];
            const Vec2 velocity = velocityOn(curve, t);
            const double step =
                dot(points[i].at - pointOn(curve, t), velocity) / (dot(velocity, velocity) + 1e-9);
            t = std::clamp(t + step, 0.0, 1.0);
            worst = std::max(worst, distance(pointOn(curve, t), points[i].at) / points[i].tolerance);
        }
        return worst;
    }

    /// What to add to the two handles' lengths. Only distance across the curve counts, which converges in far
    /// fewer rounds than distance to a fixed place on it.
    static Vec2 correction(const Cubic& curve, Vec2 out, Vec2 back, std::span<const EdgePoint> points,
                           const std::vector<double>& places)
    {
        const double damping = 1e-4 * static_cast<double>(points.size());
        Vec2 upper{damping, 0.0}; // the rows of the normal equations
        Vec2 lower{0.0, damping};
        Vec2 sums;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const std::array<double, 4> weights = bernstein(places[i]);
            const Vec2 across = perpendicular(normalized(velocityOn(curve, places[i]))) / points[i].tolerance;
            const Vec2 effect{weights[1] * dot(out, across), weights[2] * dot(back, across)};
            upper += effect * effect.x;
            lower += effect * effect.y;
            sums += effect * dot(points[i].at - pointOn(curve, places[i]), across);
        }
        return Vec2{cross(sums, lower), cross(upper, sums)} / cross(upper, lower);
    }

    std::span<const EdgePoint> m_points;
    EdgeWalk m_walk;
    bool m_unseen;
};

/// Marks where one stretch ends and the next begins: at corners, and where the edge goes out of sight.
std::vector<bool> findBreaks(const Edge& edge)
{
    const std::size_t count = edge.size();
    std::vector<bool> breaks(count);
    for (std::size_t i = 0; i < count; ++i) {
        const bool besideSeen = !isUnseen(edge[(i + 1) % count]) || !isUnseen(edge[(i + count - 1) % count]);
        breaks[i] = edge[i].kind == EdgePoint::Kind::Corner || (isUnseen(edge[i]) && besideSeen);
    }
    return breaks;
}

} // namespace

std::vector<Cubic> fitCurves(Edge edge)
{
    if (edge.size() < 3)
        return {};
    edge = withCorners(std::move(edge));
    std::vector<bool> breaks = findBreaks(edge);
    const auto firstBreak = std::find(breaks.begin(), breaks.end(), true);
    const bool unbroken = firstBreak == breaks.end();
    std::rotate(edge.begin(), edge.begin() + (firstBreak - breaks.begin()), edge.end());
    std::rotate(breaks.begin(), firstBreak, breaks.end());
    edge.push_back(edge.front());
    breaks.push_back(true);

    std::vector<Cubic> curves;
    for (std::size_t first = 0, last = 1; last < edge.size(); ++last) {
        if (breaks[last]) {
            StretchFitter(std::span(edge).subspan(first, last - first + 1), unbroken).appendTo(curves);
            first = last;
        }
    }
    if (curves.size() < 3 && std::ranges::all_of(curves, &Cubic::straight))
        curves.clear();
    return curves;
}

} // namespace metablobs
