#pragma once

#include "core/base/rgb.h"

namespace metablobs {

class ParamVisitor;

/// What lights both lit shading and the landscape. It keeps its place in the picture when the camera turns.
struct Sun {
    double azimuth = 130.0;  ///< degrees: 0 is the right of the picture, 90 its top
    double elevation = 45.0; ///< degrees above the picture, 0 to 90
    Rgb color{255, 255, 255};
    double intensity = 0.8;
    double ambient = 0.35;
    double decay = 0.0; ///< sunlight is divided by 1 + decay * d^2, with d in canvas diagonals

    bool operator==(const Sun&) const = default;
};

/// A surface's height, with u running from 0 at the threshold to 1 at its top level.
enum class Profile {
    Round,   ///< sqrt(1 - (1 - u)^2), and flat above the top
    Dome,    ///< sqrt(u)
    Cushion, ///< 3u^2 - 2u^3, and flat above the top
    Linear,  ///< u
    Inflate, ///< from the silhouette alone: a disc is a hemisphere, and a neck is a tube
};

enum class BaseColor { Tint, Height };

/// The field as something that light falls on.
struct Surface {
    Profile profile = Profile::Round;
    double height = 14.0; ///< canvas pixels, at u = 1
    double depth = 127.0; ///< levels from the threshold to u = 1
    double gloss = 0.9;
    double highlightSize = 18.0; ///< degrees by which a normal may miss and still shine
    double translucency = 0.3;
    BaseColor color = BaseColor::Tint;
    bool antialias = false;

    bool operator==(const Surface&) const = default;
};

void describe(ParamVisitor& visitor, Sun& sun);
void describe(ParamVisitor& visitor, Surface& surface);

} // namespace metablobs
