#pragma once

#include "physics/bodies/geometry.h"
#include "physics/liquid/drop_arrays.h"

#include <span>

namespace metablobs {

/// Sorts drops into cells, row by row. A row is as tall as drops reach, so the neighbours of some drops that
/// follow each other are three runs of the arrays. Places beyond the grid count as its nearest cell.
class DropGrid {
public:
    /// Drops move in batches, each of which notes the cells that it has come to lie between.
    static constexpr int batchSize = 256;

    struct Batch {
        std::int32_t lowest = 0;
        std::int32_t highest = 0;
    };

    struct Layout {
        float left = 0.0F;
        float top = 0.0F;
        float columnsPerPixel = 1.0F;
        float rowsPerPixel = 1.0F;
        int columns = 1;
        int rows = 1;
        int columnsReached = 1; ///< to either side
    };

    /// Covers `area`, with no more cells than suit `count` drops.
    void layOut(const Extent& area, double reach, int count);

    const Layout& layout() const { return m_layout; }
    std::span<Batch> batches() { return m_batches; }

    /// Makes the drops' next places their present ones, in the order of their `cells`. The sort is stable, so
    /// its result does not depend on the number of `parts` that are worked on at once.
    void sort(DropArrays& drops, int parts);

    /// The drops of a row from one column to another. Both may lie beyond the grid.
    DropRun run(int row, int firstColumn, int lastColumn) const
    {
        const int cell = row * m_layout.columns;
        return {m_starts[cell + std::max(firstColumn, 0)],
                m_starts[cell + std::min(lastColumn + 1, m_layout.columns)]};
    }

    /// The cell of each drop, once they are sorted.
    std::span<const std::int32_t> cells() const { return m_cells; }

    /// Visits the index of each drop that was within `area` when sorted, and of some near it.
    template <typename Visit>
    void forEachIn(const Extent& area, const Visit& visit) const
    {
        const int first = columnOf(area.low.x);
        const int last = columnOf(area.high.x);
        for (int row = rowOf(area.low.y), lastRow = rowOf(area.high.y); row <= lastRow; ++row) {
            const DropRun drops = run(row, first, last);
            for (int i = drops.first; i < drops.end; ++i)
                visit(i);
        }
    }

private:
    int columnOf(double x) const;
    int rowOf(double y) const;
    void sortCells(DropArrays& drops, int firstCell, int endCell);

    Layout m_layout;
    std::vector<Batch> m_batches;
    std::vector<std::int32_t> m_starts; ///< of each cell's drops, and then their number
    std::vector<std::int32_t> m_cells;
    std::vector<std::int32_t> m_borders; ///< the first cell of each part of the sort
};

} // namespace metablobs
