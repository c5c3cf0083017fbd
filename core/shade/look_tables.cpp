#include "core/shade/look_tables.h"

namespace metablobs {
namespace {

/// Leaves out the settings that are often keyed, and that no table depends on.
Look asTabled(Look look)
{
    look.sun.azimuth = look.sun.elevation = look.sun.decay = 0.0;
    look.camera = {};
    if (look.shading == Shading::Lit)
        look.threshold = 0.0;
    return look;
}

} // namespace

void LookTables::update(const Scene& scene)
{
    if (m_made && scene.look == m_look && scene.palette == m_palette)
        return;
    const ColorTable rest = restColors(scene.palette);
    const bool stillHold = m_made && rest == colors && asTabled(scene.look) == asTabled(m_look);
    m_made = stillHold;
    ++m_revision;
    look = m_look = scene.look;
    m_palette = scene.palette;
    if (showsBackdrop(look)) {
        look.glow = 0.0;
        look.surface.antialias = false;
    }
    if (stillHold)
        return;
    colors = rest;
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
