#include "core/field/liquid_source.h"

namespace metablobs {
namespace {

/// How far a drop is felt, in cells: two for the spline that spreads it, one for the blur and two for the
/// spline that reads it. The grid has a bare border beyond that, so that reading never leaves it.
constexpr int cellsFelt = 5;
constexpr int gridBorder = cellsFelt + 2;

inline std::array<float, 4> splineWeights(float t)
{
    const float s = 1.0F - t;
    return {s * s * s * (1.0F / 6.0F), 2.0F / 3.0F - t * t * (1.0F - 0.5F * t),
            2.0F / 3.0F - s * s * (1.0F - 0.5F * s), t * t * t * (1.0F / 6.0F)};
}

} // namespace

void LiquidSource::prepare(const Scene& scene, const LiquidPose& liquid, const CurveTable& curve,
                           const View& view, int margin)
{
    constexpr double mostCells = 4e6;
    const Box area = Box{0, 0, view.width, view.height}.grown(margin);
    const Vec2 low = view.toScene(area.corner());
    const Vec2 high = view.toScene({1.0 * area.right, 1.0 * area.bottom});
    const double fineCell = 0.8 * liquid.spacing * liquid.look.smoothing;
    const double cell =
        std::max(fineCell, std::min(std::sqrt((high.x - low.x) * (high.y - low.y) / mostCells), 100.0));
    m_weight = liquid.look.weight;
    m_tint = liquid.look.tint;
    m_curve = &curve;
    m_box = {};

    // A drop's weight depends on its neighbours, so those matter from twice as far away.
    const Vec2 beyond = Vec2{cell, cell} * (2.0 * cellsFelt);
    gather(scene, liquid, cell, low - beyond, high + beyond);
    if (m_splats.empty() || m_weight == 0.0)
        return;
    const auto [left, right] = std::ranges::minmax(m_splats, {}, &Splat::x);
    const auto [top, bottom] = std::ranges::minmax(m_splats, {}, &Splat::y);
    const Vec2 corner{std::floor(left.x) - gridBorder, std::floor(top.y) - gridBorder};
    m_columns = static_cast<int>(right.x - corner.x) + gridBorder + 2;
    m_rows = static_cast<int>(bottom.y - corner.y) + gridBorder + 2;
    m_origin = view.origin / cell - corner;
    m_cellsPerPixel = 1.0 / (cell * view.scale);
    m_box = pixelsBetween(view.toPicture(Vec2{left.x - cellsFelt, top.y - cellsFelt} * cell),
                          view.toPicture(Vec2{right.x + cellsFelt, bottom.y + cellsFelt} * cell), area);
    for (Splat& splat : m_splats)
        splat = {static_cast<float>(splat.x - corner.x), static_cast<float>(splat.y - corner.y)};

    constexpr float leastCrowd = 0.17F; // a little more than a lone drop has, whose cover then peaks at 0.75
    spread();
    for (Splat& splat : m_splats)
        splat.weight = 1.0F / std::max(crowdAt(splat), leastCrowd);
    spread();
}

/// Drops are mirrored in walls that lie on the canvas's edge, so that a pool meets them with no edge of its
/// own.
void LiquidSource::gather(const Scene& scene, const LiquidPose& liquid, double cell, Vec2 low, Vec2 high)
{
    const Walls& walls = scene.world.walls;
    const double range = walls.custom ? -HUGE_VAL : (cellsFelt + 1) * cell;
    const auto imageOf = [range](double place, bool lowWall, bool highWall, double size) {
        if (lowWall && place < range && (!highWall || place < size / 2.0))
            return -place;
        return highWall && size - place < range ? 2.0 * size - place : HUGE_VAL;
    };
    const auto add = [&, perCell = 1.0 / cell](double x, double y) {
        if (x > low.x && x < high.x && y > low.y && y < high.y)
            m_splats.push_back({static_cast<float>(x * perCell), static_cast<float>(y * perCell)});
    };
    m_splats.clear();
    for (const DropPose& drop : liquid.drops) {
        const double x = imageOf(drop.x, walls.left, walls.right, scene.canvas.width);
        const double y = imageOf(drop.y, walls.top, walls.bottom, scene.canvas.height);
        add(drop.x, drop.y);
        add(x, drop.y);
        add(drop.x, y);
        add(x, y);
    }
}

void LiquidSource::spread()
{
    const std::size_t size = static_cast<std::size_t>(m_columns) * m_rows;
    if (size > m_cover.capacity()) {
        m_cover.reserve(2 * size);
        m_scratch.reserve(2 * size);
    }
    m_cover.assign(size, 0.0F);
    m_scratch.assign(size, 0.0F);
    for (const Splat& splat : m_splats) {
        const auto column = static_cast<int>(splat.x);
        const auto line = static_cast<int>(splat.y);
        const std::array<float, 4> across = splineWeights(splat.x - static_cast<float>(column));
        float* cells = &m_cover[static_cast<std::size_t>(line - 1) * m_columns + column - 1];
        for (const float down : splineWeights(splat.y - static_cast<float>(line))) {
            for (int i = 0; i < 4; ++i)
                cells[i] += down * splat.weight * across[i];
            cells += m_columns;
        }
    }
    // Without this blur, a drop would change shape as it crossed the cells.
    for (std::size_t i = 1; i + 1 < size; ++i)
        m_scratch[i] = m_cover[i - 1] + m_cover[i + 1] + 2.0F * m_cover[i];
    for (std::size_t i = m_columns; i + m_columns < size; ++i)
        m_cover[i] =
            (m_scratch[i - m_columns] + m_scratch[i + m_columns] + 2.0F * m_scratch[i]) * (1.0F / 16.0F);
}

float LiquidSource::crowdAt(const Splat& splat) const
{
    const auto column = static_cast<int>(splat.x);
    const auto line = static_cast<int>(splat.y);
    const float right = splat.x - static_cast<float>(column);
    const auto along = [&](const float* cells) {
        return cells[column] + (cells[column + 1] - cells[column]) * right;
    };
    const float above = along(row(line));
    return above + (along(row(line + 1)) - above) * (splat.y - static_cast<float>(line));
}

LiquidSource::Taps LiquidSource::tapsAt(double place, int cells)
{
    const double within = std::clamp(place, 1.0, cells - 3.0);
    const auto cell = static_cast<int>(within);
    return {cell - 1, splineWeights(static_cast<float>(within - cell))};
}

std::pair<float, float> LiquidSource::coverWithin(Box pixels) const
{
    const int left = columnsAt(pixels.left + 0.5).first;
    const int right = columnsAt(pixels.right - 0.5).first + 4;
    std::pair<float, float> range{HUGE_VALF, 0.0F};
    for (int y = rowsAt(pixels.top + 0.5).first, end = rowsAt(pixels.bottom - 0.5).first + 4; y < end; ++y) {
        for (int x = left; x < right; ++x)
            range = {std::min(range.first, row(y)[x]), std::max(range.second, row(y)[x])};
    }
    return range;
}

double LiquidSource::tAt(Vec2 picturePoint) const
{
    if (m_box.empty())
        return 1.0;
    const Taps across = columnsAt(picturePoint.x);
    const Taps down = rowsAt(picturePoint.y);
    double cover = 0.0;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x)
            cover += down.weights[y] * across.weights[x] * row(down.first + y)[across.first + x];
    }
    return std::clamp((profile.inset - cover) / profile.span(), 0.0, 1.0);
}

} // namespace metablobs
