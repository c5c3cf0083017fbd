#pragma once

#include "core/base/argb.h"
#include "core/base/function_ref.h"
#include "core/base/plane.h"
#include "core/field/box.h"
#include "core/field/view.h"

#include <vector>

namespace metablobs {

/// A true-colour picture to be drawn, and what shows wherever its shading leaves the ground.
struct Sheet {
    View view;
    Plane<const Argb> ground; ///< each pixel is opaque or 0
    Plane<Argb> pixels;
    int samples = 1; ///< its pixels along one side of a pixel of the final picture
};

/// Draws a picture larger and averages it, for edges that one sample a pixel cannot place. It works in tiles,
/// which bound its memory and keep within the limits of a view.
class Oversampler {
public:
    static constexpr int samples = 3;

    /// Draws the pixels of `area`. `margin` is how many pixels away something may be, and still show in a
    /// pixel.
    void draw(const Sheet& sheet, Box area, int margin, FunctionRef<void(const Sheet&)> drawTile);

private:
    std::vector<Argb> m_ground;
    std::vector<Argb> m_pixels;
};

} // namespace metablobs
