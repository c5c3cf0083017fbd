#include "core/shade/bands/bands.h"

#include "core/base/limits.h"
#include "core/shade/bands/band_kernel.h"
#include "core/shade/rows.h"

namespace metablobs {

void BandPainter::readField(Field& field, const BandTable& table, const Pose& pose, TintMixing mixing,
                            const DitherGrid& dither, Plane<std::uint8_t> levels)
{
    m_plan = planTints(pose, table.tints());
    if (!m_plan.varies) {
        field.writeLevels(levels);
        return;
    }
    m_tints.resize(static_cast<std::size_t>(levels.width) * levels.height);
    field.forEachStrip({.tints = true, .mixing = mixing, .margin = 0, .detail = Detail::Levels},
                       [&](const FieldStrip& strip) {
                           const auto width = static_cast<std::size_t>(levels.width);
                           for (int row = 0; row < strip.level.height; ++row) {
                               const int y = strip.top + row;
                               roundLevels(strip.level.row(row), {levels.row(y), width});
                               const std::span tints = std::span(m_tints).subspan(y * width, width);
                               if (mixing == TintMixing::Numbers)
                                   roundTints(strip.tint.row(row), table.tints(), dither.row(y), tints);
                               else
                                   pickTints(strip.blend.row(row), table.tints(), dither.row(y), tints);
                           }
                       });
}

void BandPainter::paint(const BandTable& table, const Clock& clock, const View& view,
                        const DitherGrid& dither, Plane<std::uint8_t> pixels)
{
    m_patterns.clear();
    for (const Fill& fill : table.patterns())
        m_patterns.emplace_back(fill, clock, view);

    const auto width = static_cast<std::size_t>(pixels.width);
    forEachRow(pixels.height, [&](int y) {
        std::array<std::uint8_t, limits::side + PatternMask::padding> numbers;
        BandRow row{.pixels = {pixels.row(y), width},
                    .tints = m_plan.varies ? &m_tints[y * width] : nullptr,
                    .thresholds = dither.row(y),
                    .patterns = numbers.data()};
        for (int x = 0; x < std::ssize(row.offsets); ++x) {
            const int tint = pickRow(m_plan.common, table.tints(), row.thresholds[x]);
            row.offsets[x] = static_cast<int>(table.cells(dither.parity(x, y)) - table.cells(0))
                             + tint * BandTable::levels;
        }
        lookUpBands(table.cells(0), row);
        std::fill_n(&numbers[width], PatternMask::padding, 0);
        for (std::size_t i = 0; i < m_patterns.size(); ++i)
            m_patterns[i].paintSpan(0, y, row.pixels, {numbers.data(), static_cast<std::uint8_t>(i + 1)});
    });
}

} // namespace metablobs
