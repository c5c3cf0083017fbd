#pragma once

#include "core/shade/bands/pattern.h"
#include "core/shade/smooth/level_colors.h"
#include "core/shade/smooth/run.h"

namespace metablobs {

/// What field and band shading need to know of one smooth frame.
struct LevelPainting {
    /// Over this many levels of a stretch, the middle may stand for the mean.
    static constexpr float longestPiece = 8.0F;

    const LevelColors& colors;
    std::span<const Pattern> patterns;
    bool blendsTints = true; ///< else tints meet at an edge, as they do without dither
};

/// Gives each pixel the mean colour of the levels that it spans, which softens every edge between them.
void paintLevels(const LevelPainting& painting, const RunPlan& plan, const FieldStrip& strip);

/// The quick part of that, for a run. `isLeft` is not 0 for the pixels that it could not paint.
void paintPlainPixels(const LevelColors& colors, Run& run, Run::Values<std::int32_t>& isLeft);

} // namespace metablobs
