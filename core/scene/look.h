#pragma once

#include <vector>

namespace metablobs {

class ParamVisitor;

enum class Shading { Field, Bands, Lit, Landscape };

/// A range of levels and what fills it.
struct Band {
    int from = 128;
    int to = 255;

    bool operator==(const Band&) const = default;
};

struct Sun {
    double azimuth = 130.0;  ///< degrees: 0 is the right of the picture, 90 its top
    double elevation = 45.0; ///< degrees above the picture

    bool operator==(const Sun&) const = default;
};

/// Where the landscape is seen from.
struct Camera {
    double yaw = 0.0;    ///< degrees, -180 to 180
    double pitch = 35.0; ///< degrees above the horizon, 5 to 90
    double zoom = 1.0;   ///< 0.25 to 4

    bool operator==(const Camera&) const = default;
};

/// How the field becomes palette indices.
struct Look {
    Shading shading = Shading::Field;
    double threshold = 128.0; ///< the level of a blob's edge
    int clearIndex = -1;
    std::vector<Band> bands;
    Sun sun;
    Camera camera;

    bool operator==(const Look&) const = default;
};

void describe(ParamVisitor& visitor, Band& band);
void describe(ParamVisitor& visitor, Look& look);

/// Throws Error, with a key path below `look`, where settings contradict each other.
void checkRules(const Look& look);

} // namespace metablobs
