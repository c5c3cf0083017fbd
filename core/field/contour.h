#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <vector>

namespace metablobs {

/// A closed outline in picture pixels. An outer edge runs clockwise on screen, and a hole the other way.
using Contour = std::vector<Vec2>;

/// The edges of the region where the field is at least `level`, closed along the picture's border.
std::vector<Contour> traceEdge(const Scene& scene, const Pose& pose, const View& view, double level);

/// The same for any samples of the view, row by row.
std::vector<Contour> traceEdge(std::vector<float> samples, const View& view, double level);

} // namespace metablobs
