#include "core/shade/lit/silhouette.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

constexpr int cellsAlongCanvas = 160;
constexpr int marginCells = 32;
constexpr double smallestCell = 1.0;

/// Between two nodes the field is sampled this often, which finds the edge of a steep one, and thin gaps.
constexpr int samplesPerCell = 4;
constexpr int halfCell = samplesPerCell / 2;

/// How far the inside reaches from `level`, which is inside, in cells.
float armAlong(const float* level, std::ptrdiff_t step, float threshold)
{
    for (int i = 0; i < samplesPerCell; ++i, level += step) {
        if (level[step] >= threshold)
            continue;
        // On the very edge, the arms must still be in proportion: they give the direction of the normal.
        const float excess = std::max(*level - threshold, 1e-3F);
        return (static_cast<float>(i) + excess / (excess + threshold - level[step])) / samplesPerCell;
    }
    return 1.0F;
}

/// The share that is outside, of the cell-long line through `level`.
float outsideAlong(const float* level, std::ptrdiff_t step, float threshold)
{
    float outside = 0.0F;
    level -= halfCell * step;
    for (int i = 0; i < samplesPerCell; ++i, level += step) {
        const auto [low, high] = std::minmax(*level, level[step]);
        if (low < threshold)
            outside += high < threshold ? 1.0F : (threshold - low) / (high - low);
    }
    return outside / samplesPerCell;
}

/// The share that is outside, of the cell around `level`: the mean of its lines, both ways.
float outsideAround(const float* level, std::ptrdiff_t stride, float threshold)
{
    float outside = 0.0F;
    for (int line = -halfCell; line <= halfCell; ++line) {
        const float weight = std::abs(line) == halfCell ? 0.25F : 0.5F;
        outside += weight
                   * (outsideAlong(level + line * stride, 1, threshold)
                      + outsideAlong(level + line, stride, threshold));
    }
    return outside / samplesPerCell;
}

Silhouette::Node traceNode(const float* level, std::ptrdiff_t stride, float threshold)
{
    // Most cells lie wholly on one side, as their middles, corners and sides show.
    int inside = 0;
    for (const float* row : {level - halfCell * stride, level, level + halfCell * stride})
        inside += (row[-halfCell] >= threshold) + (*row >= threshold) + (row[halfCell] >= threshold);
    Silhouette::Node node;
    if (inside == 0)
        return node;
    if (*level >= threshold) {
        node.arms = {armAlong(level, 1, threshold), armAlong(level, -1, threshold),
                     armAlong(level, stride, threshold), armAlong(level, -stride, threshold)};
    }
    const bool whole = inside == 9 && std::ranges::min(node.arms) == 1.0F;
    node.outside = whole ? 0.0F : outsideAround(level, stride, threshold);
    return node;
}

} // namespace

void Silhouette::layOut(const Canvas& canvas)
{
    m_cell = std::max(smallestCell, 1.0 * std::max(canvas.width, canvas.height) / cellsAlongCanvas);
    const auto nodesOver = [&](int side) {
        return (static_cast<int>(std::ceil(side / m_cell)) + 2 * (marginCells + border)) | 1;
    };
    m_columns = nodesOver(canvas.width);
    m_rows = nodesOver(canvas.height);
    m_origin = Vec2{canvas.width - (m_columns - 1) * m_cell, canvas.height - (m_rows - 1) * m_cell} / 2.0;
    m_nodes.assign(static_cast<std::size_t>(m_columns) * m_rows, {});
}

void Silhouette::trace(const Scene& scene, const Pose& pose, Field& field)
{
    layOut(scene.canvas);
    const double pitch = m_cell / samplesPerCell;
    const double firstNode = border * m_cell - pitch / 2.0;
    field.prepare(scene, pose,
                  {.width = (m_columns - 2 * border - 1) * samplesPerCell + 1,
                   .height = (m_rows - 2 * border - 1) * samplesPerCell + 1,
                   .scale = 1.0 / pitch,
                   .origin = m_origin + Vec2{firstNode, firstNode}});
    const auto threshold = static_cast<float>(scene.look.threshold);
    field.forEachStrip({.margin = samplesPerCell}, [&](const FieldStrip& strip) {
        for (int y = 0; y < strip.level.height; ++y) {
            if ((strip.top + y) % samplesPerCell != 0)
                continue;
            Node* node = &m_nodes[((strip.top + y) / samplesPerCell + border) * m_columns + border];
            for (int x = 0; x < strip.level.width; x += samplesPerCell)
                *node++ = traceNode(strip.level.row(y) + x, strip.level.stride, threshold);
        }
    });
}

} // namespace metablobs
