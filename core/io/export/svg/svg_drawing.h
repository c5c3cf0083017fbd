#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"
#include "core/io/export/svg/svg_shapes.h"
#include "core/shade/layers.h"

#include <span>
#include <string>

namespace metablobs {

/// The look's layers for each whole tint that the scene uses, from 0.
std::vector<Layers> layersByTint(const Scene& scene);

/// One frame as SVG elements, in the view's pixels: a group for each of the look's layers, then its lines.
/// The clip paths that they refer to are left in `shapes`.
std::string drawAsSvg(const Scene& scene, std::span<const Layers> layers, const Pose& pose, const View& view,
                      SvgShapes& shapes);

} // namespace metablobs
