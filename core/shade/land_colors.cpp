#include "core/shade/land_colors.h"

namespace metablobs {

LandTable::LandTable(const Look& look, const ColorTable& colors)
    : m_shore(static_cast<float>(look.threshold)), m_water(look.landscape.water)
{
    const LandColors& land = look.landscape.colors;
    m_light = LightTable(look, colors, std::array{land.water, land.sand, land.grass, land.rock, land.snow});

    // Elevations are in snow lines. Each border between zones blends over a small part of one.
    constexpr double highest = 1.1;
    constexpr double blend = 0.08;
    m_perLevel = static_cast<float>(zoneSteps / (highest * look.landscape.snowLine));
    for (int step = 0; step < zoneSteps; ++step) {
        double zone = Sand;
        for (const double border : {0.1, 0.6, 1.0})
            zone += std::clamp((highest * step / zoneSteps - border) / blend + 0.5, 0.0, 1.0);
        m_zones[step] = static_cast<float>(zone);
    }

    const Rgb disc = blended(look.sun.color, {255, 255, 255}, 0.75);
    std::array<Rgb, skySteps> gradient;
    for (int step = 0; step < skySteps; ++step) {
        const double warmth = 2.0 * step / skySteps;
        gradient[step] = warmth < 1.0 ? blended(land.sky, land.horizon, warmth)
                                      : blended(land.horizon, disc, warmth - 1.0);
    }
    Matcher(look, colors).match(gradient, m_sky);
}

} // namespace metablobs
