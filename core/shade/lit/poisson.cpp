#include "core/shade/lit/poisson.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t levelCount = 7;
constexpr int mostIterations = 40;

/// The error's share of the solution's energy. Slopes are then right to well under a step of light.
constexpr double settledEnergy = 1e-6;

/// A node on the very edge has a huge sink, which would pin the whole of every coarser node around it.
constexpr float mostInheritedSink = 2.5F;

/// Fine nodes 1 and 2 make coarse node 1, and so on, which leaves the coarse border empty.
constexpr int parentOf(int place)
{
    return (place + 1) / 2;
}

} // namespace

void PoissonSolver::Level::reset(int width, int height)
{
    columns = width;
    const std::size_t count = static_cast<std::size_t>(width) * height;
    for (std::vector<float>* values : {&right, &down, &sink, &diagonal, &inverse, &guess, &wanted})
        values->assign(count, 0.0F);
    runs.clear();
    runs.reserve(count / 2);
}

void PoissonSolver::Level::findRuns()
{
    const int end = static_cast<int>(sink.size()) - columns;
    for (int node = columns; node < end; ++node)
        diagonal[node] = sink[node] + right[node] + right[node - 1] + down[node] + down[node - columns];
    for (int node = columns; node < end; ++node) {
        if (diagonal[node] <= 0.0F)
            continue;
        const int begin = node;
        for (; diagonal[node] > 0.0F; ++node)
            inverse[node] = 1.0F / diagonal[node];
        runs.push_back({begin, node});
    }
}

template <typename Visit>
void PoissonSolver::Level::forEachNode(const Visit& visit) const
{
    for (const Run run : runs) {
        for (int node = run.begin; node < run.end; ++node)
            visit(node);
    }
}

/// Calls `visit(node, parent, column, row)`.
template <typename Visit>
void PoissonSolver::Level::forEachParent(const Level& coarse, const Visit& visit) const
{
    for (const Run run : runs) {
        const int row = run.begin / columns;
        const int rowStart = row * columns;
        const int parentRowStart = parentOf(row) * coarse.columns;
        for (int node = run.begin; node < run.end; ++node)
            visit(node, parentRowStart + parentOf(node - rowStart), node - rowStart, row);
    }
}

// Each square of four nodes becomes one. The sums are halved because the new nodes are twice as far apart.
void PoissonSolver::Level::coarsen(const Level& fine)
{
    const int fineRows = static_cast<int>(fine.sink.size()) / fine.columns;
    reset((parentOf(fine.columns - 2) + 2) | 1, parentOf(fineRows - 2) + 2);
    fine.forEachParent(*this, [&](int node, int parent, int column, int row) {
        sink[parent] += 0.5F * std::min(fine.sink[node], mostInheritedSink);
        if (column % 2 == 0)
            right[parent] += 0.5F * fine.right[node];
        if (row % 2 == 0)
            down[parent] += 0.5F * fine.down[node];
    });
    findRuns();
}

inline float PoissonSolver::Level::pull(const float* u, int node) const
{
    return (right[node] * u[node + 1] + right[node - 1] * u[node - 1])
           + (down[node] * u[node + columns] + down[node - columns] * u[node - columns]);
}

void PoissonSolver::Level::relax(int color)
{
    for (const Run run : runs) {
        for (int node = run.begin + ((run.begin ^ color) & 1); node < run.end; node += 2)
            guess[node] = (wanted[node] + pull(guess.data(), node)) * inverse[node];
    }
}

void PoissonSolver::buildLevels(int columns, const std::vector<Equation>& equations)
{
    m_levels.resize(levelCount);
    Level& finest = m_levels.front();
    finest.reset(columns, static_cast<int>(equations.size()) / columns);
    for (std::size_t node = 0; node < equations.size(); ++node) {
        finest.right[node] = equations[node].right;
        finest.down[node] = equations[node].down;
        finest.sink[node] = equations[node].sink;
        finest.wanted[node] = equations[node].source;
    }
    finest.findRuns();
    for (std::size_t depth = 1; depth < levelCount; ++depth)
        m_levels[depth].coarsen(m_levels[depth - 1]);
}

/// Turns a level's `wanted` into a `guess`. The way up mirrors the way down, as conjugate gradients need.
void PoissonSolver::cycle(std::size_t depth)
{
    Level& level = m_levels[depth];
    level.forEachNode([&](int node) { level.guess[node] = level.wanted[node] * level.inverse[node]; });
    level.relax(1);
    if (depth + 1 < levelCount) {
        Level& coarse = m_levels[depth + 1];
        coarse.forEachNode([&](int node) { coarse.wanted[node] = 0.0F; });
        level.forEachParent(coarse, [&](int node, int parent, int, int) {
            if (node % 2 == 0) // the others have just been satisfied
                coarse.wanted[parent] += level.wanted[node] + level.pull(level.guess.data(), node)
                                         - level.diagonal[node] * level.guess[node];
        });
        cycle(depth + 1);
        level.forEachParent(
            coarse, [&](int node, int parent, int, int) { level.guess[node] += coarse.guess[parent]; });
        level.relax(1);
    }
    level.relax(0);
}

const std::vector<float>& PoissonSolver::solve(int columns, const std::vector<Equation>& equations)
{
    buildLevels(columns, equations);
    for (std::vector<float>* values : {&m_solution, &m_direction, &m_effect})
        values->assign(equations.size(), 0.0F);

    Level& level = m_levels.front();
    std::vector<float>& residual = level.wanted;
    const auto product = [&](const std::vector<float>& a, const std::vector<float>& b) {
        double sum = 0.0;
        level.forEachNode([&](int node) { sum += a[node] * b[node]; });
        return sum;
    };
    double firstEnergy = 0.0;
    double lastEnergy = 0.0;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        cycle(0);
        const double energy = product(residual, level.guess);
        if (iteration == 0)
            firstEnergy = energy;
        if (energy <= firstEnergy * settledEnergy)
            break;
        const float kept = iteration == 0 ? 0.0F : static_cast<float>(energy / lastEnergy);
        lastEnergy = energy;
        level.forEachNode(
            [&](int node) { m_direction[node] = level.guess[node] + kept * m_direction[node]; });
        level.forEachNode([&](int node) {
            m_effect[node] = level.diagonal[node] * m_direction[node] - level.pull(m_direction.data(), node);
        });
        const double curvature = product(m_direction, m_effect);
        if (curvature <= 0.0)
            break;
        const auto step = static_cast<float>(energy / curvature);
        level.forEachNode([&](int node) {
            m_solution[node] += step * m_direction[node];
            residual[node] -= step * m_effect[node];
        });
    }
    return m_solution;
}

} // namespace metablobs
