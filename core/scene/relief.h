#pragma once

#include <string>

namespace metablobs {

class ParamVisitor;

enum class ReliefType {
    Land,    ///< a square, subdivided with random displacements from the scene's seed
    Picture, ///< a picture's brightness, stretched over the canvas
};

/// A height map that covers the canvas and adds into the field: random land, or a picture.
struct Relief {
    ReliefType type = ReliefType::Land;
    double low = 0.0;    ///< the level added at the deepest land, or at black
    double high = 255.0; ///< the level added at the highest land, or at white

    // Land only.
    int subdivisions = 5;
    double roughness = 0.5; ///< each subdivision's displacement, as a share of the one before
    int variation = 0;

    std::string picture; ///< a PNG as a data URL (see stored_picture.h); empty is black

    bool operator==(const Relief&) const = default;
};

constexpr double reliefLevelLimit = 1e6; ///< either side of zero

void describe(ParamVisitor& visitor, Relief& relief);

/// Throws Error for a stored picture that is damaged or too large.
void checkRules(const Relief& relief);

} // namespace metablobs
