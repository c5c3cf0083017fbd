#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// The outlines of the shaped type, fused where letters overlap, with the middle of their box at the origin.
/// Throws Error when there are no fonts, or the outlines are past the limit of a stencil.
Polygons typeset(const Lettering& lettering);

/// Makes the contours of each stencil that has text but none, and of each whose lettering differs from what
/// it was `before` while its contours do not. The scene must be valid. Errors name the key path.
void typesetStencils(Scene& scene, const Scene& before = {});

} // namespace metablobs
