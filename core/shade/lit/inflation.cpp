#include "core/shade/lit/inflation.h"

#include "core/field/threads.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

constexpr std::ptrdiff_t patchChannels = 3;
constexpr std::ptrdiff_t vectorSlack = 16;

} // namespace

/// Beyond the grid, the taps stay on its border, where there is no surface.
Inflation::Taps Inflation::tapsAt(double place, int nodes)
{
    place = std::clamp(place, 0.5, nodes - 1.5);
    const int middle = std::min(static_cast<int>(std::lround(place)), nodes - 2);
    const auto t = static_cast<float>(place - middle);
    return {middle - 1, {0.5F * (0.5F - t) * (0.5F - t), 0.75F - t * t, 0.5F * (0.5F + t) * (0.5F + t)}};
}

Inflation::Taps Inflation::tapsOfRow(int y) const
{
    const Vec2 place = (m_view.toScene({0.0, y + 0.5}) - m_silhouette.origin()) / m_silhouette.cell();
    return tapsAt(place.y, m_silhouette.rows());
}

void Inflation::build(const Scene& scene, const Pose& pose, Field& field)
{
    if (scene.look.shading != Shading::Lit || scene.look.surface.profile != Profile::Inflate)
        return;
    m_silhouette.trace(scene, pose, field);
    m_membrane.inflate(m_silhouette);
}

void Inflation::project(const View& view)
{
    m_view = view;
    m_columnTaps.resize(view.width);
    for (int x = 0; x < view.width; ++x) {
        const Vec2 place = (view.toScene({x + 0.5, 0.0}) - m_silhouette.origin()) / m_silhouette.cell();
        m_columnTaps[x] = tapsAt(place.x, m_silhouette.columns());
    }
    m_firstPixels.resize(m_silhouette.columns());
    for (int column = 0; column < m_silhouette.columns(); ++column) {
        const auto first = std::ranges::lower_bound(m_columnTaps, column, {}, &Taps::first);
        m_firstPixels[column] = static_cast<int>(first - m_columnTaps.begin());
    }

    m_firstRow = tapsOfRow(0).first;
    const int lines = tapsOfRow(view.height - 1).first + 3 - m_firstRow;
    m_lines.resize(patchChannels * lines * view.width + vectorSlack);
    parallelFor(lines, [&](int line) { spreadLine(line); });
    m_rows.resize(view.height);
    for (int y = 0; y < view.height; ++y)
        m_rows[y] = makeRow(y);
}

void Inflation::spreadLine(int line)
{
    const int columns = m_silhouette.columns();
    float* xs = &m_lines[patchChannels * line * m_view.width];
    float* ys = xs + m_view.width;
    float* radii = ys + m_view.width;
    std::fill_n(xs, patchChannels * m_view.width, 0.0F);
    const Membrane::Patch* patches = &m_membrane.patches()[std::ptrdiff_t{m_firstRow + line} * columns];
    for (int column = 0; column + 2 < columns; ++column) {
        const Membrane::Patch a = patches[column];
        const Membrane::Patch b = patches[column + 1];
        const Membrane::Patch c = patches[column + 2];
        if (a.radius + b.radius + c.radius == 0.0F)
            continue;
        for (int x = m_firstPixels[column]; x < m_firstPixels[column + 1]; ++x) {
            const std::array<float, 3> weights = m_columnTaps[x].weights;
            xs[x] = weights[0] * a.x + weights[1] * b.x + weights[2] * c.x;
            ys[x] = weights[0] * a.y + weights[1] * b.y + weights[2] * c.y;
            radii[x] = weights[0] * a.radius + weights[1] * b.radius + weights[2] * c.radius;
        }
    }
}

InflatedRow Inflation::makeRow(int y) const
{
    const Taps taps = tapsOfRow(y);
    const std::ptrdiff_t lineSize = patchChannels * m_view.width;
    const float* first = &m_lines[(taps.first - m_firstRow) * lineSize];
    return {.lines = {first, first + lineSize, first + 2 * lineSize},
            .weights = taps.weights,
            .stride = m_view.width,
            .cell = static_cast<float>(m_silhouette.cell() * m_view.scale)};
}

} // namespace metablobs
