#include "core/shade/look_tables.h"

namespace metablobs {

void LookTables::update(const Scene& scene)
{
    if (m_made && scene.look == m_look && scene.palette == m_palette)
        return;
    m_made = false;
    ++m_revision;
    look = m_look = scene.look;
    m_palette = scene.palette;
    if (showsBackdrop(look)) {
        look.glow = 0.0;
        look.surface.antialias = false;
    }
    colors = restColors(m_palette);
    dithers = usesDither(look, colors);
    if (look.shading == Shading::Landscape)
        land = LandTable(look, colors);
    else if (look.shading != Shading::Field)
        light = LightTable(look, colors);
    if (look.shading == Shading::Bands)
        bands = BandTable(look, light);
    m_made = true;
}

} // namespace metablobs
