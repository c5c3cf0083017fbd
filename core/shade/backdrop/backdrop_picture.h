#pragma once

#include "core/base/argb.h"
#include "core/base/plane.h"
#include "core/field/view.h"
#include "core/geometry/stored_picture.h"

#include <utility>

namespace metablobs {

/// The ends of a straight gradient, or the centre of a radial one and a point on its rim, in the scene.
std::pair<Vec2, Vec2> gradientEnds(const Backdrop& backdrop, const Canvas& canvas);

/// A backdrop as a view shows it. It is fixed to the canvas, and its edge goes on beyond.
class BackdropPicture {
public:
    /// Draws it again only if something has changed. The pixels are opaque, and last until the next call.
    Plane<const Argb> seenThrough(const Backdrop& backdrop, const Canvas& canvas, const View& view);

private:
    void drawGradient(Plane<Argb> pixels) const;
    void drawPicture(Plane<Argb> pixels) const;

    Backdrop m_backdrop;
    Canvas m_canvas;
    View m_view; ///< empty until m_pixels is whole
    ColorGrid m_decoded;
    std::vector<Argb> m_pixels;
};

} // namespace metablobs
