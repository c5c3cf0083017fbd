#include "core/shade/shader.h"

#include "core/shade/backdrop/quantizer.h"
#include "core/shade/bands/bands.h"
#include "core/shade/contour_lines.h"
#include "core/shade/landscape/land_painter.h"
#include "core/shade/lit/lit.h"
#include "core/shade/outline.h"
#include "core/shade/smooth/smooth_shader.h"

namespace metablobs {

struct Shader::State {
    LookTables tables;
    BandPainter bands;
    Outliner outliner;
    Terrain terrain;
    Inflation inflation;
    SmoothShader smooth;
    Quantizer quantizer;
    std::vector<Argb> glowing;

    void shadeBands(const Pose& pose, const View& view, Field& field, const DitherGrid& dither,
                    Plane<std::uint8_t> indices)
    {
        bands.readField(field, tables.bands, pose, tables.look.mixing, dither, indices);
        outliner.read(indices);
        bands.paint(tables.bands, pose.clock, view, dither, indices);
    }

    void shadeLit(const Lighting& lighting, Field& field, const DitherGrid& dither,
                  Plane<std::uint8_t> indices)
    {
        field.forEachStrip({.tints = lighting.tints.varies, .mixing = lighting.look.mixing},
                           [&](const FieldStrip& strip) {
                               lightStrip(lighting, dither, strip, indices);
                               outliner.read(strip);
                           });
    }

    void shadeBlobs(const Scene& scene, const Pose& pose, const View& view, Field& field,
                    const DitherGrid& dither, Plane<std::uint8_t> indices)
    {
        const Look& look = tables.look;
        inflation.build(scene, pose, field);
        field.prepare(scene, pose, view);
        outliner.begin(look, view);
        if (look.shading == Shading::Bands) {
            shadeBands(pose, view, field, dither, indices);
        } else if (look.shading == Shading::Lit) {
            shadeLit(lightingOf(look, tables.light, scene.canvas, pose, view, inflation), field, dither,
                     indices);
        } else {
            field.writeLevels(indices);
            outliner.read(indices);
        }
        if (look.contours.show)
            field.forEachStrip(
                false, [&](const FieldStrip& strip) { drawContourLines(look, view, strip, indices); });
        outliner.draw(indices);
    }

    void shadeLandscape(const Scene& scene, const Pose& pose, const View& view, Field& field,
                        const DitherGrid& dither, Plane<std::uint8_t> indices)
    {
        const Projection projection(scene, view);
        terrain.build(scene, pose, projection, field);
        paintLandscape({scene, view, projection, terrain, tables.land}, dither, indices);
    }

    /// Glow over a backdrop has any colour, so it is drawn smooth, and matched to the palette with the rest.
    void addBackdrop(const Scene& scene, const Pose& pose, const View& view, Field& field,
                     const DitherGrid& dither, Plane<std::uint8_t> indices)
    {
        const Look& look = scene.look;
        Plane<const Argb> source = smooth.groundOf(scene, tables.colors, view);
        if (look.glow > 0.0 && (look.shading == Shading::Lit || look.shading == Shading::Bands)) {
            glowing.resize(static_cast<std::size_t>(view.width) * view.height);
            smooth.shade({scene, pose, tables, tables.colors, field}, view,
                         {glowing.data(), view.width, view.height, view.width});
            source.origin = glowing.data();
        }
        quantizer.update(look, tables.colors);
        quantizer.replace(groundEntry(look), source, dither, indices);
    }
};

Shader::Shader() : m_state(std::make_unique<State>()) {}

Shader::~Shader() = default;

void Shader::shade(const Scene& scene, const Pose& pose, const View& view, Field& field,
                   Plane<std::uint8_t> indices)
{
    m_state->tables.update(scene);
    const DitherGrid dither(view, m_state->tables.dithers);
    if (scene.look.shading == Shading::Landscape)
        m_state->shadeLandscape(scene, pose, view, field, dither, indices);
    else
        m_state->shadeBlobs(scene, pose, view, field, dither, indices);
    if (showsBackdrop(scene.look))
        m_state->addBackdrop(scene, pose, view, field, dither, indices);
}

void Shader::shade(const Scene& scene, const Pose& pose, const View& view, Field& field,
                   const ColorTable& colors, Plane<Argb> pixels)
{
    m_state->tables.update(scene);
    m_state->smooth.shade({scene, pose, m_state->tables, colors, field}, view, pixels);
}

} // namespace metablobs
