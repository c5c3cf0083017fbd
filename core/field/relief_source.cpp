#include "core/field/relief_source.h"

#include "core/field/land.h"
#include "core/geometry/stored_picture.h"

#include <list>
#include <mutex>
#include <utility>

namespace metablobs {
namespace {

struct RememberedHeights {
    Relief relief;
    int seed = 0;
    std::shared_ptr<const HeightGrid> heights;

    bool fits(const Relief& other, int otherSeed) const
    {
        if (relief.type != other.type)
            return false;
        if (relief.type == ReliefType::Picture)
            return relief.picture == other.picture;
        return seed == otherSeed && relief.variation == other.variation
               && relief.subdivisions == other.subdivisions && relief.roughness == other.roughness;
    }
};

/// Shared, since the canvas, the preview, the probe and the overlay all read the same reliefs.
std::shared_ptr<const HeightGrid> heightsOf(const Relief& relief, int seed)
{
    constexpr std::size_t mostRemembered = 12;
    static std::mutex guard;
    static std::list<RememberedHeights> recent;
    const std::scoped_lock lock(guard);

    const auto found = std::ranges::find_if(recent, [&](const auto& one) { return one.fits(relief, seed); });
    if (found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
        return found->heights;
    }
    HeightGrid grid =
        relief.type == ReliefType::Land ? makeLand(relief, seed) : decodeHeights(relief.picture);
    recent.push_front({relief, seed, std::make_shared<const HeightGrid>(std::move(grid))});
    if (recent.size() > mostRemembered)
        recent.pop_back();
    return recent.front().heights;
}

/// The four heights along one axis that a place depends on.
struct Taps {
    static constexpr int count = 4;

    int first = 0;
    std::array<int, count> cells{};
    std::array<float, count> weights{};
};

Taps tapsAt(double place, int size)
{
    const double within = std::clamp(place, 0.0, size - 1.0);
    const auto cell = static_cast<int>(within);
    const auto t = static_cast<float>(within - cell);
    const float s = 1.0F - t;
    return {
        cell - 1,
        {std::max(cell - 1, 0), cell, std::min(cell + 1, size - 1), std::min(cell + 2, size - 1)},
        {-0.5F * t * s * s, s * (1.0F + t - 1.5F * t * t), t * (1.0F + s - 1.5F * s * s), -0.5F * s * t * t}};
}

float heightAlongRow(const HeightGrid& grid, int row, const Taps& taps)
{
    const float* heights = &grid.values[row * grid.width];
    return heights[taps.cells[0]] * taps.weights[0] + heights[taps.cells[1]] * taps.weights[1]
           + heights[taps.cells[2]] * taps.weights[2] + heights[taps.cells[3]] * taps.weights[3];
}

} // namespace

ReliefSource::ReliefSource(const Scene& scene, const Relief& relief, const View& view)
    : m_heights(heightsOf(relief, scene.seed)), m_low(relief.low), m_rise(relief.high - relief.low)
{
    // A picture's pixels tile the canvas. Land stays square, centred, with its corners on the longer side's.
    const Vec2 canvas{static_cast<double>(scene.canvas.width), static_cast<double>(scene.canvas.height)};
    const Vec2 lastCell{m_heights->width - 1.0, m_heights->height - 1.0};
    const Vec2 density = relief.type == ReliefType::Land
                             ? lastCell / std::max(canvas.x, canvas.y)
                             : Vec2{m_heights->width / canvas.x, m_heights->height / canvas.y};
    const Vec2 fromMiddle = view.origin - canvas / 2.0;
    m_origin = lastCell / 2.0 + Vec2{fromMiddle.x * density.x, fromMiddle.y * density.y};
    m_cellsPerPixel = density / view.scale;
}

double ReliefSource::levelAt(Vec2 picturePoint) const
{
    const Taps across = tapsAt(m_origin.x + picturePoint.x * m_cellsPerPixel.x, m_heights->width);
    const Taps down = tapsAt(m_origin.y + picturePoint.y * m_cellsPerPixel.y, m_heights->height);
    double height = 0.0;
    for (int i = 0; i < Taps::count; ++i)
        height += down.weights[i] * heightAlongRow(*m_heights, down.cells[i], across);
    return m_low + m_rise * height;
}

void ReliefSource::addTo(Block& block) const
{
    std::array<Taps, Block::side> columns;
    for (int x = 0; x < Block::side; ++x)
        columns[x] = tapsAt(m_origin.x + (block.box.left + x + 0.5) * m_cellsPerPixel.x, m_heights->width);

    // Rows of the grid, resampled to the block's columns. Each is kept in the slot of its number modulo four.
    std::array<std::array<float, Block::side>, Taps::count> rows;
    std::array<int, Taps::count> held{-1, -1, -1, -1};
    const auto low = static_cast<float>(m_low);
    for (int y = 0; y < block.box.height(); ++y) {
        const Taps down =
            tapsAt(m_origin.y + (block.box.top + y + 0.5) * m_cellsPerPixel.y, m_heights->height);
        std::array<float, Taps::count> weights{};
        for (int i = 0; i < Taps::count; ++i) {
            const int slot = (down.first + Taps::count + i) % Taps::count;
            weights[slot] = down.weights[i] * static_cast<float>(m_rise);
            if (std::exchange(held[slot], down.cells[i]) == down.cells[i])
                continue;
            for (int x = 0; x < Block::side; ++x)
                rows[slot][x] = heightAlongRow(*m_heights, down.cells[i], columns[x]);
        }
        float* levels = &block.level[y * Block::side];
        for (int x = 0; x < Block::side; ++x) {
            levels[x] += low + rows[0][x] * weights[0] + rows[1][x] * weights[1] + rows[2][x] * weights[2]
                         + rows[3][x] * weights[3];
        }
    }
}

} // namespace metablobs
