#pragma once

#include <vector>

namespace metablobs {

/// Solves a Poisson equation on the part of a grid that has one, by conjugate gradients with a multigrid
/// cycle as the preconditioner. It runs on one thread, in one order, so the result is always the same.
class PoissonSolver {
public:
    /// One node's equation: sink * u + the sum of link * (u - the neighbour's u) = source.
    /// A node with no sink and no link has none, and its u is 0. Nodes on the grid's border must be such.
    struct Equation {
        float right = 0.0F; ///< the link to the next column
        float down = 0.0F;  ///< the link to the next row
        float sink = 0.0F;
        float source = 0.0F;
    };

    /// `equations` and the result run row by row. `columns` must be odd. The result lasts until the next
    /// call.
    const std::vector<float>& solve(int columns, const std::vector<Equation>& equations);

private:
    /// Neighbouring nodes of a row that all have an equation.
    struct Run {
        int begin = 0;
        int end = 0;
    };

    /// The equations at one coarseness. With odd `columns`, an index's parity is its chequerboard colour.
    struct Level {
        int columns = 0;
        std::vector<float> right, down, sink, diagonal, inverse;
        std::vector<float> guess, wanted;
        std::vector<Run> runs;

        void reset(int width, int height);
        void findRuns();
        void coarsen(const Level& fine);
        float pull(const float* u, int node) const;
        void relax(int color);
        template <typename Visit>
        void forEachNode(const Visit& visit) const;
        template <typename Visit>
        void forEachParent(const Level& coarse, const Visit& visit) const;
    };

    void buildLevels(int columns, const std::vector<Equation>& equations);
    void cycle(std::size_t depth);

    std::vector<Level> m_levels;
    std::vector<float> m_solution, m_direction, m_effect;
};

} // namespace metablobs
