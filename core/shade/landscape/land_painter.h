#pragma once

#include "core/shade/landscape/land_colors.h"
#include "core/shade/landscape/terrain.h"
#include "core/shade/smooth/oversampler.h"

namespace metablobs {

/// What one frame of the landscape is drawn from.
struct LandScene {
    const Scene& scene;
    const View& view;
    const Projection& projection;
    const Terrain& terrain;
    const LandTable& table;
};

/// Draws the sky or the background, and then the land as a block with cut sides.
void paintLandscape(const LandScene& land, const DitherGrid& dither, Plane<std::uint8_t> indices);

/// The same in true colour, with one sample for each pixel of the sheet.
void paintLandscape(const LandScene& land, const ColorTable& colors, const Sheet& sheet);

} // namespace metablobs
