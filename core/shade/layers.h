#pragma once

#include "core/scene/scene.h"

#include <vector>

namespace metablobs {

/// A look as flat shapes, for vector formats.
struct Layers {
    /// The region where the field is at least `level`, in one palette entry.
    struct Layer {
        double level = 0.0;
        int index = 0;
    };

    int background = 0;
    std::vector<Layer> stack; ///< by rising level, each drawn over the last
};

/// The shapes that come closest to how blobs of that tint look. Ramps are cut into a few steps, and light,
/// patterns and glow become flat colour. The outline and contour lines are left to the caller.
Layers layersOf(const Scene& scene, double tint = 0.0);

/// The levels of the contour lines between `low` and `high`; none unless the look shows them.
std::vector<double> contourLevels(const Look& look, double low, double high);

} // namespace metablobs
