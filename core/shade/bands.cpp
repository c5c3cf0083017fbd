#include "core/shade/bands.h"

#include "core/shade/round_kernel.h"
#include "core/shade/rows.h"

namespace metablobs {
namespace {

/// The pixels of one row that lie on one colour of the checkerboard: every second one, from `first`.
struct Squares {
    int first = 0;
    int y = 0;
    int width = 0;
    std::uint8_t* pixels = nullptr; ///< levels on the way in, indices on the way out
    const Mix* cells = nullptr;
    const std::int32_t* thresholds = nullptr;
};

/// A pattern is drawn a run at a time, which keeps its set-up out of the inner loop.
template <typename TintAt>
void paintSquares(const Squares squares, const TintAt& tintAt, std::span<const Pattern> patterns)
{
    const auto mixAt = [&](int x) {
        return squares.cells[tintAt(x) * BandTable::levels + squares.pixels[x]];
    };
    for (int x = squares.first; x < squares.width;) {
        const Mix mix = mixAt(x);
        if (mix.pattern == 0) {
            squares.pixels[x] = mix.pick(squares.thresholds[x & (DitherGrid::period - 1)]);
            x += 2;
            continue;
        }
        const int from = x;
        while (x < squares.width && mixAt(x).pattern == mix.pattern)
            x += 2;
        patterns[mix.pattern - 1].paint(squares.pixels, squares.y, from, x, 2);
    }
}

} // namespace

void BandPainter::readField(Field& field, const BandTable& table, const Pose& pose, const DitherGrid& dither,
                            Plane<std::uint8_t> levels)
{
    m_plan = planTints(pose, table.tints());
    if (!m_plan.varies) {
        field.writeLevels(levels);
        return;
    }
    m_tints.resize(static_cast<std::size_t>(levels.width) * levels.height);
    field.forEachStrip({.tints = true, .margin = 0, .detail = Detail::Levels}, [&](const FieldStrip& strip) {
        const auto width = static_cast<std::size_t>(levels.width);
        for (int row = 0; row < strip.level.height; ++row) {
            const int y = strip.top + row;
            roundLevels(strip.level.row(row), {levels.row(y), width});
            roundTints(strip.tint.row(row), table.tints(), dither.row(y),
                       std::span(m_tints).subspan(y * width, width));
        }
    });
}

void BandPainter::paint(const BandTable& table, const Clock& clock, const View& view,
                        const DitherGrid& dither, Plane<std::uint8_t> pixels)
{
    m_patterns.clear();
    for (const Fill& fill : table.patterns())
        m_patterns.emplace_back(fill, clock, view);

    forEachRow(pixels.height, [&](int y) {
        const DitherGrid::Row& thresholds = dither.row(y);
        std::array<int, DitherGrid::period> common{};
        for (int x = 0; x < DitherGrid::period; ++x)
            common[x] = pickRow(m_plan.common, table.tints(), thresholds[x]);

        for (int first = 0; first < 2; ++first) {
            const Squares squares{first,
                                  y,
                                  pixels.width,
                                  pixels.row(y),
                                  table.cells(dither.parity(first, y)),
                                  thresholds.data()};
            if (m_plan.varies) {
                const std::uint8_t* tints = m_tints.data() + static_cast<std::ptrdiff_t>(y) * pixels.width;
                paintSquares(
                    squares, [tints](int x) { return tints[x]; }, m_patterns);
            } else {
                paintSquares(
                    squares, [&common](int x) { return common[x & (DitherGrid::period - 1)]; }, m_patterns);
            }
        }
    });
}

} // namespace metablobs
