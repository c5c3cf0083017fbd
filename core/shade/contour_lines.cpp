#include "core/shade/contour_lines.h"

namespace metablobs {

bool hasContourLine(double level)
{
    return std::abs(level) >= lowestContourLine;
}

// A pixel's distance from a line is its difference in level divided by the slope. Taking the slope along
// the steeper axis alone makes lines exactly as many pixels thick on that axis, with no doubled corners.
void drawContourLines(const Look& look, const View& view, const FieldStrip& strip,
                      Plane<std::uint8_t> indices)
{
    const double spacing = look.contours.spacing;
    const double thickness = std::max(1.0, look.contours.width * view.scale);
    const auto ink = static_cast<std::uint8_t>(look.contours.index);
    for (int row = 0; row < strip.level.height; ++row) {
        const float* above = strip.level.row(row - 1);
        const float* level = strip.level.row(row);
        const float* below = strip.level.row(row + 1);
        std::uint8_t* out = indices.row(strip.top + row);
        for (int x = 0; x < indices.width; ++x) {
            const double slope =
                std::max(std::abs(level[x + 1] - level[x - 1]), std::abs(below[x] - above[x])) / 2.0;
            if (slope == 0.0)
                continue;
            const double line = look.threshold + std::rint((level[x] - look.threshold) / spacing) * spacing;
            const double offset = 2.0 * (level[x] - line);
            if (offset >= -slope * thickness && offset < slope * thickness && hasContourLine(line))
                out[x] = ink;
        }
    }
}

} // namespace metablobs
