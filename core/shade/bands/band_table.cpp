#include "core/shade/bands/band_table.h"

#include "core/shade/bands/pattern.h"

namespace metablobs {
namespace {

/// A band may single out a tint that has no colour of its own.
int tintsToTell(const Look& look, const LightTable& light)
{
    int count = light.rows();
    for (const Band& band : look.bands)
        count = std::max(count, band.tint == Band::anyTint ? 0 : std::min(band.tint + 2, mostTints));
    return count;
}

} // namespace

BandTable::BandTable(const Look& look, const LightTable& light)
    : m_cells(static_cast<std::size_t>(2 * levels * tintsToTell(look, light))), m_parts(tints())
{
    for (int tint = 0; tint < tints(); ++tint) {
        const int color = std::min(tint, light.rows() - 1);
        const Mix flat = Mix::solid(light.lit(color, 1.0F).nearest());
        for (int level = 0; level < levels; ++level) {
            const bool glows = level < look.threshold;
            row(0, tint)[level] = row(1, tint)[level] =
                glows ? light.glow(color, level / look.threshold) : flat;
            m_parts[tint][0][level] = m_parts[tint][1][level] = glows ? glowPart : bodyPart;
        }
    }
    int part = bodyPart;
    for (const Band& band : look.bands) {
        paint(band, band.fill, 0, ++part, light);
        paint(band, band.stipple, 1, part, light);
    }
    dropTintsIfAlike();
}

std::span<Mix> BandTable::row(int parity, int tint)
{
    return std::span(m_cells).subspan((parity * tints() + tint) * levels, levels);
}

void BandTable::paint(const Band& band, const Fill& fill, int firstParity, int part, const LightTable& light)
{
    if (fill.type == FillType::None)
        return;
    if (isPattern(fill) && std::ranges::find(m_patterns, fill) == m_patterns.end())
        m_patterns.push_back(fill);

    const auto mixAt = [&](int tint, int level) -> Mix {
        const double along = band.from == band.to ? 0.0 : 1.0 * (level - band.from) / (band.to - band.from);
        if (fill.type == FillType::Index)
            return Mix::solid(fill.index);
        if (fill.type == FillType::Ramp)
            return Mix::at(std::lerp(fill.first, fill.last, along));
        if (fill.type == FillType::Tint)
            return light.lit(std::min(tint, light.rows() - 1),
                             static_cast<float>(std::lerp(fill.dark, fill.bright, along)));
        return {.pattern =
                    static_cast<std::uint8_t>(std::ranges::find(m_patterns, fill) - m_patterns.begin() + 1)};
    };
    for (int tint = 0; tint < tints(); ++tint) {
        if (band.tint != Band::anyTint && band.tint != tint)
            continue;
        for (int level = std::min(band.from, band.to); level <= std::max(band.from, band.to); ++level) {
            for (int parity = firstParity; parity < 2; ++parity) {
                row(parity, tint)[level] = mixAt(tint, level);
                m_parts[tint][parity][level] = static_cast<std::uint8_t>(part);
            }
        }
    }
}

void BandTable::dropTintsIfAlike()
{
    for (int tint = 1; tint < tints(); ++tint) {
        if (!std::ranges::equal(row(0, tint), row(0, 0)) || !std::ranges::equal(row(1, tint), row(1, 0)))
            return;
    }
    std::vector<Mix> shared(row(0, 0).begin(), row(0, 0).end());
    shared.insert(shared.end(), row(1, 0).begin(), row(1, 0).end());
    m_cells = std::move(shared);
}

} // namespace metablobs
