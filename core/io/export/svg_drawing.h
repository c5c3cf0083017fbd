#pragma once

#include "core/scene/pose.h"
#include "core/scene/view.h"

#include <string>

namespace metablobs {

/// One frame as SVG elements, in the view's pixels: a group for each of the look's layers, then its lines.
/// The ids that it uses end in `idSuffix`.
std::string drawAsSvg(const Scene& scene, const Pose& pose, const View& view, const std::string& idSuffix);

} // namespace metablobs
