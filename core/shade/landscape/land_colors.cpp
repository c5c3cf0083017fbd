#include "core/shade/landscape/land_colors.h"

#include "core/color/color_distance.h"

namespace metablobs {

namespace {

/// A palette may have nothing like grass. Its own colour of that lightness then stands in, which keeps the
/// zones apart and each in one hue, where a search for dark green would find only murk.
Rgb withinPalette(Rgb wanted, const Sun& sun, const Matcher& matcher, const ColorTable& colors)
{
    constexpr double closeEnough = 0.08;
    constexpr double lightnessWeight = 16.0;
    const Oklab sunlit = toOklab(litColor(wanted, 1.0, sun));
    const auto isClose = [&](const Matcher::Entry& entry) {
        return squaredDistance(entry.color, sunlit) < closeEnough * closeEnough;
    };
    if (std::ranges::any_of(matcher.entries(), isClose))
        return wanted;
    const Oklab own = toOklab(wanted);
    const auto cost = [&](const Matcher::Entry& entry) {
        return squaredDistance(entry.color, own)
               + lightnessWeight * std::pow(entry.color.lightness - own.lightness, 2);
    };
    return colors[std::ranges::min(matcher.entries(), {}, cost).index];
}

} // namespace

LandTable::LandTable(const Look& look, const ColorTable& colors)
    : m_shore(static_cast<float>(look.threshold)), m_water(look.landscape.water)
{
    const LandColors& land = look.landscape.colors;
    const Matcher matcher(look, colors);
    std::array bases{land.water, land.sand, land.grass, land.rock, land.snow};
    for (Rgb& base : bases)
        base = withinPalette(base, look.sun, matcher, colors);
    m_light = LightTable(look, colors, bases);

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
    (look.background == look.clearIndex ? matcher : matcher.withBackground()).match(gradient, m_sky);
}

} // namespace metablobs
