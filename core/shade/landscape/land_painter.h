#pragma once

#include "core/shade/landscape/land_colors.h"
#include "core/shade/landscape/terrain.h"

namespace metablobs {

/// What one frame of the landscape is drawn from.
struct LandScene {
    const Scene& scene;
    const View& view;
    const Projection& projection;
    const Terrain& terrain;
    const LandTable& table;
    const DitherGrid& dither;
};

/// Draws the sky or the background, and then the land as a block with cut sides.
void paintLandscape(const LandScene& land, Plane<std::uint8_t> indices);

} // namespace metablobs
