#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <vector>

namespace metablobs::test {

/// One row of the field of a pose's blobs, from the definitions and in double precision.
/// It shares no code with core/field.
struct TrueRow {
    std::vector<double> level;
    std::vector<double> mass;   ///< the sum of the positive shares
    std::vector<double> tinted; ///< the sum of those, each times its tint
};

/// Rows 0, `rowStep`, 2 * `rowStep` and so on.
std::vector<TrueRow> bruteForce(const Scene& scene, const Pose& pose, const View& view, int rowStep = 1);

} // namespace metablobs::test
