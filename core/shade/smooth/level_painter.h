#pragma once

#include "core/shade/bands/pattern.h"
#include "core/shade/smooth/level_colors.h"
#include "core/shade/smooth/run.h"

namespace metablobs {

/// What field and band shading need to know of one smooth frame.
struct LevelPainting {
    const LevelColors& colors;
    std::span<const Pattern> patterns;
    bool blendsTints = true; ///< else tints meet at an edge, as they do without dither
};

/// Gives each pixel the mean colour of the levels that it spans, which softens every edge between them.
void paintLevels(const LevelPainting& painting, const RunPlan& plan, const FieldStrip& strip);

} // namespace metablobs
