#include "core/shade/smooth/smooth_shader.h"

#include "core/shade/landscape/land_painter.h"
#include "core/shade/lit/lit.h"
#include "core/shade/outline.h"
#include "core/shade/smooth/spread.h"

namespace metablobs {
namespace {

/// In pixels of a view with that scale.
double outlineWidth(const Look& look, double scale)
{
    return look.outline.width == 0 ? 0.0
                                   : std::clamp(look.outline.width * scale, 1.0, double{Outliner::widest});
}

} // namespace

void SmoothShader::shade(const SmoothFrame& frame, const View& view, Plane<Argb> pixels)
{
    const Scene& scene = frame.scene;
    const Sheet sheet{view, groundOf(scene, frame.colors, view), pixels};
    if (scene.look.shading == Shading::Landscape)
        shadeLandscape(frame, sheet);
    else
        shadeBlobs(frame, sheet);
    if (scene.look.clearIndex >= 0)
        spreadUnderClear(pixels);
}

Plane<const Argb> SmoothShader::groundOf(const Scene& scene, const ColorTable& colors, const View& view)
{
    const Look& look = scene.look;
    if (showsBackdrop(look))
        return m_backdrop.seenThrough(look.backdrop, scene.canvas, view);
    m_background.assign(view.width,
                        groundEntry(look) == look.clearIndex ? 0 : opaque(colors[groundEntry(look)]));
    return {m_background.data(), view.width, view.height, 0};
}

void SmoothShader::shadeLandscape(const SmoothFrame& frame, const Sheet& sheet)
{
    const Scene& scene = frame.scene;
    m_terrain.build(scene, frame.pose, Projection(scene, sheet.view), frame.field);
    m_oversampler.draw(sheet, {0, 0, sheet.view.width, sheet.view.height}, 1, [&](const Sheet& tile) {
        const Projection projection(scene, tile.view);
        m_terrain.project(scene.look, projection);
        paintLandscape({scene, tile.view, projection, m_terrain, frame.tables.land}, frame.colors, tile);
    });
}

void SmoothShader::shadeBlobs(const SmoothFrame& frame, const Sheet& sheet)
{
    const Scene& scene = frame.scene;
    updateColors(frame);
    m_inflation.build(scene, frame.pose, frame.field);
    frame.field.prepare(scene, frame.pose, sheet.view);
    const Box steps = frame.field.aroundSteps();
    drawBlobs(frame, sheet);
    if (steps.empty())
        return;
    const int margin = static_cast<int>(outlineWidth(scene.look, sheet.view.scale)) + 2;
    m_oversampler.draw(sheet, steps.grown(margin), margin, [&](const Sheet& tile) {
        frame.field.prepare(scene, frame.pose, tile.view);
        drawBlobs(frame, tile);
    });
}

void SmoothShader::updateColors(const SmoothFrame& frame)
{
    if (m_revision == frame.tables.revision() && m_colors == frame.colors)
        return;
    if (frame.scene.look.shading == Shading::Lit)
        m_light.update(frame.tables.light, frame.colors);
    else
        m_levels.update(frame.scene.look, frame.tables, frame.colors);
    m_revision = frame.tables.revision();
    m_colors = frame.colors;
}

RunPlan SmoothShader::planRuns(const SmoothFrame& frame, const Sheet& sheet)
{
    const Look& look = frame.scene.look;
    const double scale = sheet.view.scale / sheet.samples;
    // Field and band shading round the level, so their edge lies half a level lower.
    const double edge = look.shading == Shading::Lit ? look.threshold : std::ceil(look.threshold) - 0.5;
    RunPlan plan{.look = look,
                 .edge = static_cast<float>(edge),
                 .pixelSize = sheet.samples == 1 ? 1.0F : 0.0F,
                 .contourWidth =
                     static_cast<float>(std::max(1.0, look.contours.width * scale) * sheet.samples),
                 .contourInk = Paint::ofEntry(look.contours.index, look, frame.colors),
                 .outlineInk = Paint::ofEntry(look.outline.index, look, frame.colors),
                 .ground = sheet.ground,
                 .pixels = sheet.pixels};
    if (look.outline.width > 0)
        plan.nearEdge =
            m_outline.measure(frame.field, sheet.view, plan.edge, outlineWidth(look, scale) * sheet.samples);
    return plan;
}

void SmoothShader::drawBlobs(const SmoothFrame& frame, const Sheet& sheet)
{
    if (frame.scene.look.shading == Shading::Lit)
        drawLit(frame, sheet);
    else
        drawLevels(frame, sheet);
}

void SmoothShader::drawLit(const SmoothFrame& frame, const Sheet& sheet)
{
    const Look& look = frame.scene.look;
    const Lighting lighting =
        lightingOf(look, frame.tables.light, frame.scene.canvas, frame.pose, sheet.view, m_inflation);
    RunPlan plan = planRuns(frame, sheet);
    plan.tints = lighting.tints;
    frame.field.forEachStrip({.tints = plan.tints.varies, .mixing = look.mixing},
                             [&](const FieldStrip& strip) { lightStrip(lighting, m_light, plan, strip); });
}

void SmoothShader::drawLevels(const SmoothFrame& frame, const Sheet& sheet)
{
    const Look& look = frame.scene.look;
    m_patterns.clear();
    if (look.shading == Shading::Bands) {
        for (const Fill& fill : frame.tables.bands.patterns())
            m_patterns.emplace_back(fill, frame.pose.clock, sheet.view);
    }
    const LevelPainting painting{m_levels, m_patterns, frame.tables.dithers};
    RunPlan plan = planRuns(frame, sheet);
    plan.startsBare = m_levels.startsBare();
    plan.tints = planTints(frame.pose, m_levels.tints());
    frame.field.forEachStrip({.tints = plan.tints.varies, .mixing = look.mixing},
                             [&](const FieldStrip& strip) { paintLevels(painting, plan, strip); });
}

} // namespace metablobs
