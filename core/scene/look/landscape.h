#pragma once

#include "core/base/rgb.h"

namespace metablobs {

class ParamVisitor;

/// Where the landscape is seen from.
struct Camera {
    double yaw = 0.0;    ///< degrees, -180 to 180: the land turns clockwise as it grows
    double pitch = 35.0; ///< degrees above the horizon, 5 to 90
    double zoom = 1.0;   ///< 0.25 to 4

    bool operator==(const Camera&) const = default;
};

enum class Wireframe {
    Off,
    Over, ///< darker lines on the faces
    Only, ///< lit lines, with those behind hills hidden
};

/// The colours that the landscape aims for. It draws the palette entries nearest to them.
struct LandColors {
    Rgb water{40, 104, 176};
    Rgb sand{226, 204, 144};
    Rgb grass{92, 160, 72};
    Rgb rock{148, 128, 116};
    Rgb snow{250, 250, 255};
    Rgb sky{36, 44, 96};
    Rgb horizon{250, 160, 96};

    bool operator==(const LandColors&) const = default;
};

/// The field seen as land.
struct Landscape {
    int subdivisions = 7; ///< the canvas's longer side has 2 to this power quads
    double height = 16.0; ///< of 255 levels, in hundredths of the canvas's longer side
    bool smooth = false;
    Wireframe wireframe = Wireframe::Off;
    bool water = true;
    bool shadows = true;
    bool sky = false;
    double snowLine = 160.0; ///< levels above the threshold
    LandColors colors;

    bool operator==(const Landscape&) const = default;
};

void describe(ParamVisitor& visitor, Camera& camera);
void describe(ParamVisitor& visitor, LandColors& colors);
void describe(ParamVisitor& visitor, Landscape& landscape);

} // namespace metablobs
