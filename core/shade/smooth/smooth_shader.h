#pragma once

#include "core/shade/backdrop/backdrop_picture.h"
#include "core/shade/landscape/terrain.h"
#include "core/shade/lit/inflation.h"
#include "core/shade/smooth/level_painter.h"
#include "core/shade/smooth/light_colors.h"
#include "core/shade/smooth/outline_cover.h"
#include "core/shade/smooth/oversampler.h"

namespace metablobs {

/// What one smooth frame is drawn from.
struct SmoothFrame {
    const Scene& scene;
    const Pose& pose;
    const LookTables& tables; ///< the same that choose indices; here their entries are blended instead
    const ColorTable& colors;
    Field& field;
};

/// Turns the field into true colour. It keeps its tables and buffers between frames.
class SmoothShader {
public:
    /// Prepares the frame's field and fills `pixels`, which has the size of `view`.
    void shade(const SmoothFrame& frame, const View& view, Plane<Argb> pixels);

    /// What shows where nothing is drawn: the backdrop or the background, which is 0 if it is clear.
    Plane<const Argb> groundOf(const Scene& scene, const ColorTable& colors, const View& view);

private:
    void shadeLandscape(const SmoothFrame& frame, const Sheet& sheet);
    void shadeBlobs(const SmoothFrame& frame, const Sheet& sheet);
    void updateColors(const SmoothFrame& frame);
    RunPlan planRuns(const SmoothFrame& frame, const Sheet& sheet);

    // The field must be prepared for the sheet's view.
    void drawBlobs(const SmoothFrame& frame, const Sheet& sheet);
    void drawLit(const SmoothFrame& frame, const Sheet& sheet);
    void drawLevels(const SmoothFrame& frame, const Sheet& sheet);

    std::uint64_t m_revision = 0; ///< with m_colors, what the two tables of colours were made from
    ColorTable m_colors;
    LightColors m_light;
    LevelColors m_levels;

    BackdropPicture m_backdrop;
    std::vector<Argb> m_background; ///< one row
    std::vector<Pattern> m_patterns;
    OutlineCover m_outline;
    Oversampler m_oversampler;
    Terrain m_terrain;
    Inflation m_inflation;
};

} // namespace metablobs
