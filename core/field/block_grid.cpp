#include "core/field/block_grid.h"

#include <numeric>

namespace metablobs {
namespace {

template <typename Visit>
void forEachCell(Box cells, int columns, const Visit& visit)
{
    for (int row = cells.top; row < cells.bottom; ++row) {
        for (int column = cells.left; column < cells.right; ++column)
            visit(row * columns + column);
    }
}

} // namespace

void BlockGrid::build(int width, int height, int margin, std::span<const Box> sourceBoxes)
{
    m_area = Box{0, 0, width, height}.grown(margin);
    m_rowStep = Block::side - 2 * margin;
    m_columns = (m_area.width() + Block::side - 1) / Block::side;
    m_rows = (height + m_rowStep - 1) / m_rowStep;

    // A counting sort: each run is filled from its end, which leaves m_starts at its beginning.
    m_starts.assign(m_columns * m_rows + 1, 0);
    for (const Box& box : sourceBoxes)
        forEachCell(blocksUnder(box), m_columns, [this](int block) { ++m_starts[block]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());

    // The count changes a little with every frame, and should not allocate each time it sets a record.
    if (const std::size_t needed = m_starts.back(); needed > m_sources.capacity())
        m_sources.reserve(2 * needed);
    m_sources.resize(m_starts.back());
    for (int source = static_cast<int>(sourceBoxes.size()) - 1; source >= 0; --source) {
        forEachCell(blocksUnder(sourceBoxes[source]), m_columns,
                    [&](int block) { m_sources[--m_starts[block]] = source; });
    }
}

Box BlockGrid::boxOf(int column, int row) const
{
    const Box square{0, 0, Block::side, Block::side};
    return overlap(m_area, square.moved(m_area.left + column * Block::side, m_area.top + row * m_rowStep));
}

std::span<const int> BlockGrid::sourcesOf(int column, int row) const
{
    const int block = row * m_columns + column;
    return std::span(m_sources).subspan(m_starts[block], m_starts[block + 1] - m_starts[block]);
}

int BlockGrid::crowdIn(Box box) const
{
    int most = 0;
    forEachCell(blocksUnder(box), m_columns,
                [&](int block) { most = std::max(most, m_starts[block + 1] - m_starts[block]); });
    return most;
}

Box BlockGrid::blocksUnder(Box box) const
{
    const Box squares{0, 0, m_columns * Block::side, (m_rows - 1) * m_rowStep + Block::side};
    const Box part = overlap(box.moved(-m_area.left, -m_area.top), squares);
    if (part.empty())
        return {};
    const int shared = Block::side - m_rowStep;
    return {part.left / Block::side, std::max(part.top - shared, 0) / m_rowStep,
            (part.right - 1) / Block::side + 1, std::min((part.bottom - 1) / m_rowStep + 1, m_rows)};
}

} // namespace metablobs
