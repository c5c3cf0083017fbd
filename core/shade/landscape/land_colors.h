#pragma once

#include "core/shade/landscape/land_ink.h"
#include "core/shade/tints/light_table.h"

namespace metablobs {

/// The palette entries for the landscape's ground, water and sky. A brush (land_ink.h) makes pixels of them.
class LandTable {
public:
    LandTable() = default;
    LandTable(const Look& look, const ColorTable& colors);

    /// Whether there is water over ground at that level.
    bool isFlooded(float level) const { return m_water && level < m_shore; }

    /// Water, sand, grass, rock or snow, by level.
    template <typename Brush>
    auto ground(float level, float light, const Brush& brush) const
    {
        if (isFlooded(level))
            return brush.paint(water(light));
        const float step = std::min(std::max(0.0F, (level - m_shore) * m_perLevel), zoneSteps - 1.0F);
        return brush.paintRow(Brush::read(m_zones, step), m_light.rows(),
                              [&](int zone) { return m_light.lit(zone, light); });
    }

    Mix water(float light) const { return m_light.lit(Water, light); }
    Mix rock(float light) const { return m_light.lit(Rock, light); }

    /// `warmth` is 0 overhead, 1 at the horizon and 2 in the sun.
    Mix sky(float warmth) const
    {
        const float step = std::min(std::max(0.0F, warmth * (skySteps / 2.0F)), skySteps - 1.0F);
        return m_sky[static_cast<int>(step)];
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
