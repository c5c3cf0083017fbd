#pragma once

#include "core/scene/scene.h"
#include "core/shade/bands/band_table.h"
#include "core/shade/landscape/land_colors.h"

namespace metablobs {

/// What is worked out from the look and the palette alone. Colour cycling moves the colours under a
/// picture and not the picture, so these use the rest colours.
class LookTables {
public:
    void update(const Scene& scene);

    /// Rises whenever the tables change.
    std::uint64_t revision() const { return m_revision; }

    /// The look that indices are chosen by. Over a backdrop it has no glow and no soft edges, which would
    /// fade to the background's colour.
    Look look;
    ColorTable colors;
    bool dithers = false;
    LightTable light;
    BandTable bands;
    LandTable land;

private:
    bool m_made = false;
    std::uint64_t m_revision = 0;
    Look m_look;
    Palette m_palette;
};

} // namespace metablobs
