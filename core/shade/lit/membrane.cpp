#include "core/shade/lit/membrane.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace metablobs {
namespace {

/// An edge is loose below the first openness and firm above the second. A straight one has about 0.5.
constexpr float looseOpenness = 0.08F;
constexpr float firmOpenness = 0.3F;

/// How hard the outside of a loose edge still draws the surface down.
constexpr float looseSink = 12.0F;

float firmnessAt(float openness)
{
    const float t = std::clamp((openness - looseOpenness) / (firmOpenness - looseOpenness), 0.0F, 1.0F);
    return t * t * (3.0F - 2.0F * t);
}

/// The way from a node toward a neighbour. Where an edge crosses it, the link gives way to a tie to u = 0.
struct Reach {
    float link = 1.0F;
    float tie = 0.0F;
    float length = 1.0F;

    float slope(float u, float neighbour) const { return link * (neighbour - u) - tie * u; }
};

std::array<Reach, 4> reachesOf(const Silhouette& silhouette, const std::vector<float>& openness, int node)
{
    const std::array offsets{1, -1, silhouette.columns(), -silhouette.columns()};
    std::array<Reach, 4> reaches;
    for (int side = 0; side < 4; ++side) {
        const int other = node + offsets[side];
        const float arm = silhouette.nodes()[node].arms[side];
        const float arms = arm + silhouette.nodes()[other].arms[side ^ 1];
        if (arms == 2.0F)
            continue;
        float firmness = firmnessAt(std::max(openness[node], openness[other]));
        if (firmness < 1.0F) {
            // A loose edge lets go of a link by degrees, as the gap between the arms closes.
            const float hold = firmness * std::max(1.0F - arms, 0.0F);
            firmness = hold / (hold + 1.0F - firmness);
        }
        const float length = std::max(1.0F - firmness + firmness * arm, 1e-9F);
        reaches[side] = {.link = 1.0F - firmness, .tie = firmness / length, .length = length};
    }
    return reaches;
}

/// Exact for a parabola, wherever the edge cuts the two reaches short.
float slopeBetween(const Reach& ahead, const Reach& behind, const float* u, int step)
{
    return (behind.length * ahead.slope(*u, u[step]) - ahead.length * behind.slope(*u, u[-step]))
           / (ahead.length + behind.length);
}

} // namespace

void Membrane::inflate(const Silhouette& silhouette)
{
    weighEdges(silhouette);
    writeEquations(silhouette);
    fitPatches(silhouette, m_solver.solve(silhouette.columns(), m_equations));
    extendPatches(silhouette.columns());
}

void Membrane::weighEdges(const Silhouette& silhouette)
{
    const std::vector<Silhouette::Node>& nodes = silhouette.nodes();
    const int columns = silhouette.columns();
    const auto count = static_cast<int>(nodes.size());
    const auto blurred = [](const auto& at) {
        return (at(-3) + at(3) + 2.0F * (at(-2) + at(2)) + 3.0F * (at(-1) + at(1)) + 4.0F * at(0)) / 16.0F;
    };
    m_blurredRows.assign(count, 1.0F);
    m_openness.assign(count, 1.0F);
    for (int node = 3; node < count - 3; ++node)
        m_blurredRows[node] = blurred([&](int offset) { return nodes[node + offset].outside; });
    for (int node = 3 * columns; node < count - 3 * columns; ++node)
        m_openness[node] = blurred([&](int offset) { return m_blurredRows[node + offset * columns]; });
}

// The source is the sum of the four lengths, which is 4 away from the edge. With it a disc is solved exactly.
void Membrane::writeEquations(const Silhouette& silhouette)
{
    const std::vector<Silhouette::Node>& nodes = silhouette.nodes();
    m_equations.assign(nodes.size(), {});
    m_known.clear();
    m_known.reserve(nodes.size());
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (m_openness[node] >= firmOpenness && nodes[node].arms == std::array<float, 4>{})
            continue;
        const std::array<Reach, 4> reaches = reachesOf(silhouette, m_openness, node);
        PoissonSolver::Equation& equation = m_equations[node];
        equation.right = reaches[Silhouette::Right].link;
        equation.down = reaches[Silhouette::Down].link;
        equation.sink =
            looseSink * nodes[node].outside * m_openness[node] * (1.0F - firmnessAt(m_openness[node]));
        for (const Reach& reach : reaches) {
            equation.sink += reach.tie;
            equation.source += reach.length;
        }
        m_known.push_back(node);
    }
}

// On a sphere of radius r, u = r^2 - x^2 - y^2. So half of u's slope is the way to the centre.
void Membrane::fitPatches(const Silhouette& silhouette, const std::vector<float>& u)
{
    using enum Silhouette::Side;
    m_patches.assign(u.size(), {});
    for (const int node : m_known) {
        const std::array<Reach, 4> reaches = reachesOf(silhouette, m_openness, node);
        const float x = -0.5F * slopeBetween(reaches[Right], reaches[Left], &u[node], 1);
        const float y = -0.5F * slopeBetween(reaches[Down], reaches[Up], &u[node], silhouette.columns());
        const float radius = std::sqrt(std::max(u[node], 1e-6F) + x * x + y * y);
        m_patches[node] = {x / radius, y / radius, radius};
    }
}

/// Twice, each node beside those with patches takes the mean of their spheres, as they would be there.
void Membrane::extendPatches(int columns)
{
    constexpr float settled = -1.0F;
    constexpr float smallestRadius = 0.5F;
    m_weights.assign(m_patches.size(), 0.0F);
    for (const int node : m_known)
        m_weights[node] = settled;

    std::size_t begin = 0;
    for (int layer = 0; layer < 2; ++layer) {
        const std::size_t end = m_known.size();
        for (std::size_t i = begin; i < end; ++i) {
            const int node = m_known[i];
            if (m_openness[node] == 0.0F)
                continue; // deep inside
            const Patch from = m_patches[node];
            const float bend = 1.0F / std::max(from.radius, smallestRadius);
            for (int dy = -1; dy <= 1; ++dy) {
                for (int dx = -1; dx <= 1; ++dx) {
                    const int other = node + dy * columns + dx;
                    if (m_weights[other] == settled)
                        continue;
                    if (m_weights[other] == 0.0F)
                        m_known.push_back(other);
                    const float weight = dx == 0 || dy == 0 ? 1.0F : 0.5F;
                    m_weights[other] += weight;
                    m_patches[other].x += weight * (from.x + static_cast<float>(dx) * bend);
                    m_patches[other].y += weight * (from.y + static_cast<float>(dy) * bend);
                    m_patches[other].radius += weight * from.radius;
                }
            }
        }
        for (std::size_t i = end; i < m_known.size(); ++i) {
            Patch& patch = m_patches[m_known[i]];
            const float weight = std::exchange(m_weights[m_known[i]], settled);
            patch = {patch.x / weight, patch.y / weight, patch.radius / weight};
        }
        begin = end;
    }
}

} // namespace metablobs
