#include "core/io/export/svg/sampled_field.h"

#include "core/field/contour.h"

#include <algorithm>
#include <numbers>
#include <optional>

namespace metablobs {
namespace {

constexpr double jumpTolerance = 0.4;

/// Where the edge is put if the samples on either side of `crossing` jump, rather than slope.
std::optional<Vec2> placeAtJump(const SampledField& field, Vec2 crossing, double level, double share)
{
    constexpr double steeper = 6.0; // than the slopes before and after
    const Vec2 grid = crossing - Vec2{0.5, 0.5};
    const int x = static_cast<int>(std::floor(grid.x));
    const int y = static_cast<int>(std::floor(grid.y));
    const int dx = grid.y == y ? 1 : 0;
    const int dy = 1 - dx;
    if (x < dx || y < dy || x + 2 * dx >= field.view.width || y + 2 * dy >= field.view.height)
        return std::nullopt;
    const auto sample = [&](int step) -> double {
        return field.samples[(y + step * dy) * field.view.width + x + step * dx];
    };
    const double beside = std::max(std::abs(sample(0) - sample(-1)), std::abs(sample(2) - sample(1)));
    if ((sample(0) >= level) == (sample(1) >= level) || std::abs(sample(1) - sample(0)) <= steeper * beside)
        return std::nullopt;
    const double along = sample(0) >= level ? share : 1.0 - share;
    return Vec2{x + 0.5 + along * dx, y + 0.5 + along * dy};
}

/// Evens out the stairs that jumps leave.
void smoothJumps(Edge& edge)
{
    constexpr int passes = 4;
    for (int pass = 0; pass < passes; ++pass) {
        const Vec2 first = edge.front().at;
        Vec2 before = edge.back().at;
        for (std::size_t i = 0; i < edge.size(); ++i) {
            const Vec2 own = edge[i].at;
            if (edge[i].tolerance == jumpTolerance)
                edge[i].at = (before + 2.0 * own + (i + 1 < edge.size() ? edge[i + 1].at : first)) / 4.0;
            before = own;
        }
    }
}

/// A stretch along the border keeps its ends, and so stays exactly on it.
void pinToBorder(Edge& edge, const View& view)
{
    const auto sidesOf = [&](std::size_t i) {
        const Vec2 at = edge[i % edge.size()].at;
        return (at.x == 0.0          ? 1
                : at.x == view.width ? 2
                                     : 0)
               | (at.y == 0.0           ? 4
                  : at.y == view.height ? 8
                                        : 0);
    };
    for (std::size_t i = 0; i < edge.size(); ++i) {
        if (sidesOf(i) != 0 && (sidesOf(i) & sidesOf(i + 1) & sidesOf(i + edge.size() - 1)) == 0)
            edge[i].kind = EdgePoint::Kind::Corner;
    }
}

} // namespace

std::vector<Edge> SampledField::edgesAt(double level, double jumpShare) const
{
    std::vector<Edge> edges;
    for (const Contour& contour : traceEdge(samples, view, level)) {
        Edge& edge = edges.emplace_back();
        for (const Vec2 crossing : contour) {
            const std::optional<Vec2> jump = placeAtJump(*this, crossing, level, jumpShare);
            edge.push_back({jump.value_or(crossing), jump ? jumpTolerance : tolerance});
        }
        smoothJumps(edge);
        pinToBorder(edge, view);
    }
    return edges;
}

Clearance::Clearance(const SampledField& field, double level)
    : m_width(field.view.width), m_height(field.view.height), m_distances(field.samples.size())
{
    std::ranges::transform(field.samples, m_distances.begin(), [&](float sample) {
        return sample >= level ? 0.0F : static_cast<float>(m_width + m_height);
    });
    // A chamfer distance, in two sweeps. The second is the first on the picture turned round.
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (int y = 0; y < m_height; ++y) {
            float* row = &m_distances[static_cast<std::size_t>(y) * m_width];
            for (int x = 0; x < m_width; ++x) {
                if (x > 0)
                    row[x] = std::min(row[x], row[x - 1] + 1.0F);
                if (y > 0) {
                    const float* above = row - m_width;
                    const float diagonal =
                        std::min(above[std::max(x - 1, 0)], above[std::min(x + 1, m_width - 1)]);
                    row[x] = std::min({row[x], above[x] + 1.0F, diagonal + std::numbers::sqrt2_v<float>});
                }
            }
        }
        std::ranges::reverse(m_distances);
    }
}

void Clearance::loosen(Edge& edge) const
{
    constexpr double trusted = 0.9; // a chamfer distance may be 8 % too long
    constexpr double margin = 2.5;  // for the grid, and the pixel over which the region's edge is blended
    for (EdgePoint& point : edge) {
        const int x = std::clamp(static_cast<int>(point.at.x), 0, m_width - 1);
        const int y = std::clamp(static_cast<int>(point.at.y), 0, m_height - 1);
        const double room = trusted * m_distances[y * m_width + x] - margin;
        if (room > jumpTolerance)
            point = {point.at, room, EdgePoint::Kind::Unseen};
    }
}

QRectF boundsOf(const Edge& edge)
{
    Vec2 low = edge.front().at;
    Vec2 high = low;
    for (const EdgePoint& point : edge) {
        low = lesser(low, point.at);
        high = greater(high, point.at);
    }
    return {QPointF(low.x, low.y), QPointF(high.x, high.y)};
}

} // namespace metablobs
