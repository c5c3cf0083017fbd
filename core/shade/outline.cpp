#include "core/shade/outline.h"

#include "core/shade/rows.h"

// The distance is found in two steps, columns and then rows, so the cost does not grow with the width.

namespace metablobs {
namespace {

constexpr std::uint8_t farGap = 254;

void closeGaps(const std::uint8_t* neighbours, std::uint8_t* gaps, int width)
{
    for (int x = 0; x < width; ++x)
        gaps[x] = std::min(gaps[x], static_cast<std::uint8_t>(neighbours[x] + 1));
}

} // namespace

void Outliner::begin(const Look& look, const View& view)
{
    m_outline = look.outline;
    m_threshold = static_cast<float>(look.threshold);
    m_width = m_outline.width == 0
                  ? 0
                  : static_cast<int>(std::clamp(m_outline.width * view.scale + 0.5, 1.0, 1.0 * widest));
    if (m_width == 0)
        return;
    m_storage.resize(static_cast<std::size_t>(view.width) * view.height);
    m_gaps = {m_storage.data(), view.width, view.height, view.width};
    m_spread.fill(0);
    for (int gap = 0; gap <= m_width; ++gap)
        m_spread[gap] = static_cast<std::uint8_t>(std::sqrt(m_width * m_width - gap * gap) + 1.0);
}

template <typename Level>
void Outliner::readRow(const Level* levels, int y)
{
    const float threshold = m_threshold;
    const bool drawnInside = m_outline.inside;
    std::transform(levels, levels + m_gaps.width, m_gaps.row(y), [=](Level level) -> std::uint8_t {
        return (static_cast<float>(level) >= threshold) == drawnInside ? farGap : 0;
    });
}

void Outliner::read(Plane<std::uint8_t> levels)
{
    if (m_width > 0)
        forEachRow(levels.height, [&](int y) { readRow(levels.row(y), y); });
}

void Outliner::read(const FieldStrip& strip)
{
    for (int row = 0; m_width > 0 && row < strip.level.height; ++row)
        readRow(strip.level.row(row), strip.top + row);
}

void Outliner::draw(Plane<std::uint8_t> indices)
{
    if (m_width == 0)
        return;
    measureColumns();
    forEachRow(indices.height, [&](int y) { drawRow(m_gaps.row(y), indices.row(y)); });
}

void Outliner::measureColumns()
{
    for (int y = 1; y < m_gaps.height; ++y)
        closeGaps(m_gaps.row(y - 1), m_gaps.row(y), m_gaps.width);
    for (int y = m_gaps.height - 2; y >= 0; --y)
        closeGaps(m_gaps.row(y + 1), m_gaps.row(y), m_gaps.width);
}

void Outliner::drawRow(const std::uint8_t* gaps, std::uint8_t* indices) const
{
    const auto ink = static_cast<std::uint8_t>(m_outline.index);
    const int width = m_gaps.width;
    int coveredUpTo = 0;
    for (int x = 0; x < width; ++x) {
        coveredUpTo = std::max(coveredUpTo, x + m_spread[gaps[x]]);
        if (x < coveredUpTo && gaps[x] != 0)
            indices[x] = ink;
    }
    int coveredDownTo = width;
    for (int x = width - 1; x >= 0; --x) {
        coveredDownTo = std::min(coveredDownTo, x - m_spread[gaps[x]]);
        if (x > coveredDownTo && gaps[x] != 0)
            indices[x] = ink;
    }
}

} // namespace metablobs
