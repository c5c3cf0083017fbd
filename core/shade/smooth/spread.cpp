#include "core/shade/smooth/spread.h"

#include "core/shade/rows.h"

namespace metablobs {
namespace {

constexpr Argb colorBits = 0x00ffffff;

/// Goes through `count` pixels, `step` apart, and carries each colour on into the empty ones after it.
void spreadAlong(Argb* pixel, int count, int step)
{
    Argb carried = 0;
    for (int left = 0; count > 0; --count, pixel += count > 0 ? step : 0) {
        if (*pixel != 0) {
            carried = *pixel;
            left = spreadReach;
        } else if (left > 0) {
            *pixel = carried & colorBits;
            --left;
        }
    }
}

constexpr int spreadColumns = 256;

/// The same for columns, side by side, so that memory is read in rows.
void spreadDown(Plane<Argb> columns)
{
    // The alpha of a carried colour counts the rows that it may still go.
    constexpr Argb oneRow = colorBits + 1;
    std::array<Argb, spreadColumns> carried{};
    for (int y = 0; y < columns.height; ++y) {
        Argb* row = columns.row(y);
        for (int x = 0; x < columns.width; ++x) {
            const Argb own = row[x];
            const Argb held = carried[x] >= oneRow ? carried[x] - oneRow : 0;
            row[x] = own != 0 ? own : held & colorBits;
            carried[x] = own != 0 ? (own & colorBits) | spreadReach * oneRow : held;
        }
    }
}

} // namespace

void spreadUnderClear(Plane<Argb> pixels)
{
    forEachRow(pixels.height, [&](int y) {
        spreadAlong(pixels.row(y), pixels.width, 1);
        spreadAlong(pixels.row(y) + pixels.width - 1, pixels.width, -1);
    });
    parallelFor((pixels.width + spreadColumns - 1) / spreadColumns, [&](int part) {
        const int left = part * spreadColumns;
        const int width = std::min(spreadColumns, pixels.width - left);
        spreadDown({pixels.row(0) + left, width, pixels.height, pixels.stride});
        spreadDown({pixels.row(pixels.height - 1) + left, width, pixels.height, -pixels.stride});
    });
}

} // namespace metablobs
