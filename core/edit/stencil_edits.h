#pragma once

#include "core/scene/scene.h"

#include <optional>
#include <span>

namespace metablobs {

/// A stencil with no shape yet, in the middle of the canvas, whose seen edge is its contours under the
/// scene's look. It is set like the scene's last stencil.
Blob freshStencil(const Scene& scene);

/// Makes a logo the shape of the stencil with the id `target`, and keeps all else about it. It fills about as
/// much as the old shape did. Where there is no such stencil, it adds one that fills most of the canvas.
/// `contours` may have any size and place. Returns the stencil's id.
BlobId putLogo(Scene& scene, BlobId target, const Polygons& contours, const std::string& name);

/// Has the stencils gather, hold and melt, and makes the timeline as long as that takes. In a scene with
/// nothing else to hold up, the floor goes, so that they run out of the picture. A world with no gravity gets
/// some.
void gatherHoldAndMelt(Scene& scene, std::span<const BlobId> ids);

/// A frame at which a stencil that gathers or melts is whole. None for one that does neither.
std::optional<int> frameWhenWhole(const Scene& scene, const Blob& stencil);

} // namespace metablobs
