#pragma once

#include "core/shade/tints/light_table.h"

namespace metablobs {

/// The palette entries for the landscape's ground, water and sky. `threshold` is always the dither's.
class LandTable {
public:
    LandTable() = default;
    LandTable(const Look& look, const ColorTable& colors);

    /// Whether there is water over ground at that level.
    bool isFlooded(float level) const { return m_water && level < m_shore; }

    /// Water, sand, grass, rock or snow, by level.
    std::uint8_t ground(float level, float light, int threshold) const
    {
        if (isFlooded(level))
            return water(light, threshold);
        const float step = std::min(std::max(0.0F, (level - m_shore) * m_perLevel), zoneSteps - 1.0F);
        return m_light.lit(pickRow(m_zones[static_cast<int>(step)], m_light.rows(), threshold), light)
            .pick(threshold);
    }

    std::uint8_t water(float light, int threshold) const { return m_light.lit(Water, light).pick(threshold); }
    std::uint8_t rock(float light, int threshold) const { return m_light.lit(Rock, light).pick(threshold); }

    /// `warmth` is 0 overhead, 1 at the horizon and 2 in the sun.
    std::uint8_t sky(float warmth, int threshold) const
    {
        const float step = std::min(std::max(0.0F, warmth * (skySteps / 2.0F)), skySteps - 1.0F);
        return m_sky[static_cast<int>(step)].pick(threshold);
    }

private:
    enum Zone { Water, Sand, Grass, Rock, Snow };
    static constexpr int zoneSteps = 128;
    static constexpr int skySteps = 512;

    LightTable m_light;
    std::array<float, zoneSteps> m_zones{}; ///< a fractional Zone, from the shore to past the snow line
    std::array<Mix, skySteps> m_sky{};
    float m_shore = 0.0F;
    float m_perLevel = 0.0F;
    bool m_water = false;
};

} // namespace metablobs
