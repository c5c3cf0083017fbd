#include "core/shade/smooth/outline_cover.h"

#include "core/field/box.h"
#include "core/shade/rows.h"
#include "core/shade/smooth/run.h"

// The edge is known at points about a pixel apart, and the outline is the union of a disc around each.

namespace metablobs {
namespace {

/// Adds the row of a disc that is `down` from its centre. Only the pixels on its rim need a distance.
void coverChord(double centre, double down, double radius, std::span<std::uint8_t> row)
{
    const auto chord = [&](double reach) {
        const double half = std::sqrt(std::max(0.0, reach * reach - down * down));
        const auto width = static_cast<int>(row.size());
        return std::pair(pixelFrom(centre - half, 0, width), pixelFrom(centre + half, 0, width));
    };
    const auto coverRim = [&](int first, int end) {
        for (int x = first; x < end; ++x) {
            if (row[x] == 255)
                continue;
            const double across = x + 0.5 - centre;
            const double share =
                std::clamp(radius + 0.5 - std::sqrt(across * across + down * down), 0.0, 1.0);
            row[x] = std::max(row[x], static_cast<std::uint8_t>(std::lround(share * 255.0)));
        }
    };
    const auto [first, end] = chord(radius + 0.5);
    const auto [firstFull, endFull] = chord(radius - 0.5);
    coverRim(first, firstFull);
    std::fill(row.begin() + firstFull, row.begin() + endFull, 255);
    coverRim(endFull, end);
}

} // namespace

Plane<const std::uint8_t> OutlineCover::measure(Field& field, const View& view, float edge, double distance)
{
    m_crossings.resize(view.height);
    field.forEachStrip(false, [&](const FieldStrip& strip) { findCrossings(strip, edge); });

    const auto stride = static_cast<std::size_t>(Run::wholeSteps(view.width));
    m_shares.assign(stride * view.height, 0);
    const int reach = static_cast<int>(distance) + 2;
    forEachRow(view.height, [&](int y) {
        for (int from = std::max(0, y - reach); from < std::min(view.height, y + reach); ++from) {
            for (const Vec2 crossing : m_crossings[from])
                coverChord(crossing.x, y + 0.5 - crossing.y, distance,
                           std::span(m_shares).subspan(y * stride, stride));
        }
    });
    return {m_shares.data(), view.width, view.height, static_cast<std::ptrdiff_t>(stride)};
}

void OutlineCover::findCrossings(const FieldStrip& strip, float edge)
{
    for (int row = 0; row < strip.level.height; ++row) {
        const int y = strip.top + row;
        const float* level = strip.level.row(row);
        const float* below = strip.level.row(row + 1);
        std::vector<Vec2>& crossings = m_crossings[y];
        crossings.clear();
        for (int x = -1; x < strip.level.width; ++x) {
            const auto look = [&](float next, Vec2 step) {
                if ((level[x] >= edge) != (next >= edge))
                    crossings.push_back(Vec2{x + 0.5, y + 0.5}
                                        + step * ((edge - level[x]) / (next - level[x])));
            };
            look(level[x + 1], {1.0, 0.0});
            look(below[x], {0.0, 1.0});
        }
    }
}

} // namespace metablobs
