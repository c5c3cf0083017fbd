#include "core/io/export/svg/edge_walk.h"

#include <algorithm>
#include <optional>

namespace metablobs {
namespace {

constexpr double cutReach = 1.0; // tracing disturbs an outline this far from a corner
constexpr double nearReach = 1.5;
constexpr double farReach = 3.0;

double turnOver(const EdgeWalk& walk, double distance, double reach)
{
    const Vec2 here = walk.at(distance);
    const Vec2 in = here - walk.at(distance - reach);
    const Vec2 out = walk.at(distance + reach) - here;
    return std::abs(std::atan2(cross(in, out), dot(in, out)));
}

/// The turn at a corner, and 0 elsewhere. A bend turns twice as much over twice the reach; a corner does not.
double cornerTurn(const EdgeWalk& walk, double distance)
{
    constexpr double leastTurn = toRadians(30.0);
    constexpr double leastShare = 0.7;
    const double turn = turnOver(walk, distance, nearReach);
    return turn > leastTurn && turn > leastShare * turnOver(walk, distance, farReach) ? turn : 0.0;
}

/// Where the two sides of a corner would meet, if that is nearby. Sides that curve belong to a narrow round
/// end, which has no tip.
std::optional<Vec2> tipOf(const EdgeWalk& walk, double distance)
{
    const Vec2 before = walk.at(distance - nearReach);
    const Vec2 after = walk.at(distance + nearReach);
    const Vec2 in = before - walk.at(distance - farReach);
    const Vec2 out = walk.at(distance + farReach) - after;
    constexpr double straight = 0.08; // radians
    const double bend = std::max(turnOver(walk, distance - farReach, nearReach),
                                 turnOver(walk, distance + farReach, nearReach));
    if (bend > straight || std::abs(cross(in, out)) < 0.1)
        return std::nullopt;
    const Vec2 tip = before + in * (cross(after - before, out) / cross(in, out));
    return length(tip - walk.at(distance)) < cutReach ? std::optional(tip) : std::nullopt;
}

} // namespace

EdgeWalk::EdgeWalk(std::span<const EdgePoint> points, bool closed)
    : m_points(points), m_closed(closed), m_distances(points.size())
{
    for (std::size_t i = 1; i < points.size(); ++i)
        m_distances[i] = m_distances[i - 1] + distance(points[i - 1].at, points[i].at);
}

Vec2 EdgeWalk::at(double distance) const
{
    distance = m_closed ? distance - std::floor(distance / length()) * length()
                        : std::clamp(distance, 0.0, length());
    const auto next = static_cast<std::size_t>(
        std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance) - m_distances.begin());
    const double side = m_distances[next] - m_distances[next - 1];
    return lerp(m_points[next - 1].at, m_points[next].at,
                side > 0.0 ? (distance - m_distances[next - 1]) / side : 0.0);
}

Vec2 EdgeWalk::tangent(std::size_t point) const
{
    // The less exact the points, the more of them have a say.
    const double reach =
        std::min(std::clamp(10.0 * m_points[point].tolerance, 2.0, 5.0), length() / (m_closed ? 8.0 : 2.0));
    const double here = m_distances[point];
    const double room = m_closed ? reach : std::min({reach, here, length() - here});
    if (room > 0.0)
        return normalized(at(here + room) - at(here - room));
    // At an end, that of the parabola through three points.
    const double inward = point == 0 ? reach : -reach;
    return normalized((4.0 * at(here + inward) - at(here + 2.0 * inward) - 3.0 * at(here)) * inward);
}

Edge withCorners(Edge edge)
{
    using Kind = EdgePoint::Kind;
    const std::size_t count = edge.size();
    Edge ring = edge;
    ring.push_back(edge.front());
    const EdgeWalk walk(ring, true);
    if (walk.length() < 4.0 * farReach)
        return edge;

    std::vector<double> turns(count);
    for (std::size_t i = 0; i < count; ++i)
        turns[i] = edge[i].kind == Kind::Plain ? cornerTurn(walk, walk.distanceTo(i)) : 0.0;
    const auto neighbours = [&](std::size_t i, double reach) {
        std::vector<std::size_t> near;
        for (const std::size_t step : {std::size_t{1}, count - 1}) {
            for (std::size_t other = (i + step) % count; other != i; other = (other + step) % count) {
                const double apart = std::abs(walk.distanceTo(other) - walk.distanceTo(i));
                if (std::min(apart, walk.length() - apart) > reach)
                    break;
                near.push_back(other);
            }
        }
        return near;
    };

    std::vector<bool> cutOff(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto outdoes = [&](std::size_t other) {
            return turns[other] > turns[i] || edge[other].kind != Kind::Plain;
        };
        if (turns[i] == 0.0 || std::ranges::any_of(neighbours(i, nearReach), outdoes))
            continue;
        edge[i].kind = Kind::Corner;
        if (const std::optional<Vec2> tip = tipOf(walk, walk.distanceTo(i))) {
            edge[i].at = *tip;
            for (const std::size_t other : neighbours(i, cutReach))
                cutOff[other] = true;
        }
    }
    Edge kept;
    for (std::size_t i = 0; i < count; ++i) {
        if (!cutOff[i])
            kept.push_back(edge[i]);
    }
    return kept;
}

} // namespace metablobs
