#include "physics/liquid/drop_grid.h"

#include "core/field/threads.h"

#include <utility>

namespace metablobs {

void DropGrid::layOut(const Extent& area, double reach, int count)
{
    // Narrow columns keep runs short. Scattered drops get larger cells, which is slower but as exact.
    constexpr double columnsInReach = 4.0;
    constexpr double mostRows = 4096.0;
    const double mostCells = 8.0 * count + 4.0 * mostRows;
    const Vec2 size = area.size();
    const double height = std::max(reach, size.y / mostRows);
    const double rows = std::floor(size.y / height) + 1.0;
    const double width = std::max(reach / columnsInReach, size.x * rows / mostCells);
    m_layout = {.left = static_cast<float>(area.low.x),
                .top = static_cast<float>(area.low.y),
                .columnsPerPixel = static_cast<float>(1.0 / width),
                .rowsPerPixel = static_cast<float>(1.0 / height),
                .columns = static_cast<int>(size.x / width) + 1,
                .rows = static_cast<int>(rows),
                .columnsReached = static_cast<int>(std::ceil(reach / width))};
    m_starts.resize(m_layout.rows * m_layout.columns + 1);
    m_batches.resize((count + batchSize - 1) / batchSize);
    m_cells.resize(count);
}

void DropGrid::sort(DropArrays& drops, int parts)
{
    // The drops are nearly in order already, so these borders share them out evenly.
    m_borders.assign({0, m_layout.rows * m_layout.columns});
    for (int part = 1; part < parts; ++part)
        m_borders.push_back(drops.cells[drops.count / parts * part]);
    std::ranges::sort(m_borders);

    drops.x.swap(drops.lastX);
    drops.y.swap(drops.lastY);
    drops.tags.swap(drops.nextTags);
    parallelFor(parts, [&](int part) { sortCells(drops, m_borders[part], m_borders[part + 1]); });
    m_starts.back() = drops.count;
}

/// A counting sort of the drops that belong in some of the cells.
void DropGrid::sortCells(DropArrays& drops, int firstCell, int endCell)
{
    const std::int32_t* cells = drops.cells.data();
    std::int32_t* starts = m_starts.data();
    const auto runOf = [&](std::size_t batch) {
        const int first = static_cast<int>(batch) * batchSize;
        return DropRun{first, std::min(first + batchSize, drops.count)};
    };

    std::fill(starts + firstCell, starts + endCell, 0);
    int first = 0;
    for (std::size_t batch = 0; batch < m_batches.size(); ++batch) {
        const DropRun run = runOf(batch);
        if (m_batches[batch].highest < firstCell) {
            first += run.end - run.first;
        } else if (m_batches[batch].lowest < endCell) {
            for (int i = run.first; i < run.end; ++i) {
                if (cells[i] < firstCell)
                    ++first;
                else if (cells[i] < endCell)
                    ++starts[cells[i]];
            }
        }
    }
    int end = first;
    for (int cell = firstCell; cell < endCell; ++cell)
        starts[cell] = end += starts[cell];

    // Each cell is filled from its end, which leaves `starts` at its beginning.
    std::int32_t* lastPlaces = drops.lastPlaces.data();
    for (std::size_t batch = m_batches.size(); batch-- > 0;) {
        if (m_batches[batch].highest < firstCell || m_batches[batch].lowest >= endCell)
            continue;
        const DropRun run = runOf(batch);
        for (int i = run.end - 1; i >= run.first; --i) {
            if (cells[i] >= firstCell && cells[i] < endCell)
                lastPlaces[--starts[cells[i]]] = i;
        }
    }
    for (int i = first; i < end; ++i) {
        const int from = lastPlaces[i];
        drops.x[i] = drops.nextX[from];
        drops.y[i] = drops.nextY[from];
        drops.vx[i] = drops.nextVx[from];
        drops.vy[i] = drops.nextVy[from];
        drops.tags[i] = drops.nextTags[from];
        m_cells[i] = cells[from];
    }
    for (DropValues* sums :
         {&drops.wallDensity, &drops.wallNear, &drops.shiftX, &drops.shiftY, &drops.pullX, &drops.pullY})
        std::fill(sums->begin() + first, sums->begin() + end, 0.0F);
}

int DropGrid::columnOf(double x) const
{
    return static_cast<int>(
        std::clamp((x - m_layout.left) * m_layout.columnsPerPixel, 0.0, m_layout.columns - 1.0));
}

int DropGrid::rowOf(double y) const
{
    return static_cast<int>(std::clamp((y - m_layout.top) * m_layout.rowsPerPixel, 0.0, m_layout.rows - 1.0));
}

} // namespace metablobs
