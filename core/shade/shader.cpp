#include "core/shade/shader.h"

#include "core/shade/bands/bands.h"
#include "core/shade/contour_lines.h"
#include "core/shade/landscape/land_painter.h"
#include "core/shade/lit/lit.h"
#include "core/shade/outline.h"

namespace metablobs {
namespace {

/// What is worked out from the look and the palette alone. Colour cycling moves the colours under a
/// picture and not the picture, so these use the rest colours.
class LookTables {
public:
    void update(const Scene& scene)
    {
        if (m_made && scene.look == m_look && scene.palette == m_palette)
            return;
        m_made = false;
        m_look = scene.look;
        m_palette = scene.palette;
        const ColorTable colors = restColors(m_palette);
        dithers = usesDither(m_look, colors);
        if (m_look.shading == Shading::Landscape)
            land = LandTable(m_look, colors);
        else
            light = LightTable(m_look, colors);
        if (m_look.shading == Shading::Bands)
            bands = BandTable(m_look, light);
        m_made = true;
    }

    bool dithers = false;
    LightTable light;
    BandTable bands;
    LandTable land;

private:
    bool m_made = false;
    Look m_look;
    Palette m_palette;
};

} // namespace

struct Shader::State {
    LookTables tables;
    BandPainter bands;
    Outliner outliner;
    Terrain terrain;

    DitherGrid prepareTables(const Scene& scene, const View& view)
    {
        tables.update(scene);
        return {view, tables.dithers};
    }

    void shadeBands(const Scene& scene, const Pose& pose, const View& view, Field& field,
                    Plane<std::uint8_t> indices)
    {
        const DitherGrid dither = prepareTables(scene, view);
        bands.readField(field, tables.bands, pose, dither, indices);
        outliner.read(indices);
        bands.paint(tables.bands, pose.clock, view, dither, indices);
    }

    void shadeLit(const Scene& scene, const Pose& pose, const View& view, Field& field,
                  Plane<std::uint8_t> indices)
    {
        const DitherGrid dither = prepareTables(scene, view);
        const bool byTint = scene.look.surface.color == BaseColor::Tint;
        const Lighting lighting{.look = scene.look,
                                .table = tables.light,
                                .dither = dither,
                                .view = view,
                                .sun = Sunlight(scene.look.sun, scene.canvas),
                                .tints = byTint ? planTints(pose, tables.light.rows()) : TintPlan{}};
        field.forEachStrip(lighting.tints.varies, [&](const FieldStrip& strip) {
            lightStrip(lighting, strip, indices);
            outliner.read(strip);
        });
    }

    void shadeLandscape(const Scene& scene, const Pose& pose, const View& view, Field& field,
                        Plane<std::uint8_t> indices)
    {
        const DitherGrid dither = prepareTables(scene, view);
        const Projection projection(scene, view);
        terrain.build(scene, pose, projection, field);
        paintLandscape({scene, view, projection, terrain, tables.land, dither}, indices);
    }
};

Shader::Shader() : m_state(std::make_unique<State>()) {}

Shader::~Shader() = default;

void Shader::shade(const Scene& scene, const Pose& pose, const View& view, Field& field,
                   Plane<std::uint8_t> indices)
{
    const Look& look = scene.look;
    if (look.shading == Shading::Landscape) {
        m_state->shadeLandscape(scene, pose, view, field, indices);
        return;
    }

    field.prepare(scene, pose, view);
    m_state->outliner.begin(look, view);
    if (look.shading == Shading::Bands) {
        m_state->shadeBands(scene, pose, view, field, indices);
    } else if (look.shading == Shading::Lit) {
        m_state->shadeLit(scene, pose, view, field, indices);
    } else {
        field.writeLevels(indices);
        m_state->outliner.read(indices);
    }
    if (look.contours.show)
        field.forEachStrip(false,
                           [&](const FieldStrip& strip) { drawContourLines(look, view, strip, indices); });
    m_state->outliner.draw(indices);
}

} // namespace metablobs
