#include "core/shade/smooth/level_colors.h"

#include "core/base/function_ref.h"

namespace metablobs {
namespace {

/// `joins(level)` says whether a level is in the stretch of the one below.
void markStretches(LevelColors::Row& row, FunctionRef<bool(int level)> joins)
{
    for (int first = 0, level = 1; level <= BandTable::levels; ++level) {
        if (level < BandTable::levels && joins(level))
            continue;
        for (int within = first; within < level; ++within) {
            row[within].first = static_cast<std::uint8_t>(first);
            row[within].last = static_cast<std::uint8_t>(level - 1);
        }
        first = level;
    }
}

/// Whether two entries are shades of a gradient, and not the two sides of an edge.
bool areShades(Rgb a, Rgb b)
{
    constexpr int greatestStep = 24;
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= greatestStep;
}

} // namespace

void LevelColors::update(const Look& look, const LookTables& tables, const ColorTable& colors)
{
    for (int index = 0; index < paletteSize; ++index)
        m_entries[index] = Paint::ofEntry(index, look, colors);
    if (look.shading == Shading::Field) {
        m_rows.resize(1);
        fillField(look, colors);
        return;
    }
    m_rows.resize(std::max(tables.bands.tints(), look.glow > 0.0 ? tables.light.rows() : 1));
    for (int tint = 0; tint < tints(); ++tint)
        fillBands(look, tables.bands, tint,
                  colors[tables.light.swatch(std::min(tint, tables.light.rows() - 1))]);
}

bool LevelColors::startsBare() const
{
    return std::ranges::all_of(m_rows, [](const Row& row) { return row.front().paint.ground == 1.0F; });
}

void LevelColors::fillField(const Look& look, const ColorTable& colors)
{
    Row& row = m_rows.front();
    for (int level = 0; level < BandTable::levels; ++level)
        row[level] = {m_entries[level]};
    markStretches(row, [&](int level) {
        return level != look.clearIndex && level - 1 != look.clearIndex
               && areShades(colors[level - 1], colors[level]);
    });
}

void LevelColors::fillBands(const Look& look, const BandTable& table, int tint, Rgb glow)
{
    const auto partAt = [&](int parity, int level) { return table.partAt(parity, tint, level); };
    const int start = std::min(tint, table.tints() - 1) * BandTable::levels;
    Row& row = m_rows[tint];
    for (int level = 0; level < BandTable::levels; ++level) {
        Cell& cell = row[level] = {};
        const double nearness = level / look.threshold;
        // A stipple becomes an even blend of its two fills.
        for (const int parity : {0, 1}) {
            const Mix mix = table.cells(parity)[start + level];
            cell.patterns[parity] = mix.pattern;
            if (partAt(parity, level) == BandTable::glowPart)
                cell.paint.add(
                    Paint::of(glow, static_cast<float>(look.glow * nearness * nearness * nearness)), 0.5F);
            else if (mix.pattern == 0)
                cell.paint.add(
                    between(m_entries[mix.low], m_entries[mix.high], static_cast<float>(mix.share) / 256.0F),
                    0.5F);
        }
    }
    markStretches(row, [&](int level) {
        return partAt(0, level) == partAt(0, level - 1) && partAt(1, level) == partAt(1, level - 1);
    });
}

} // namespace metablobs
