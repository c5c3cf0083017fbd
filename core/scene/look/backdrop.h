#pragma once

#include "core/base/rgb.h"

#include <string>

namespace metablobs {

class ParamVisitor;

enum class BackdropType {
    None,
    Gradient, ///< straight across the canvas
    Radial,   ///< from the canvas's centre to its corners
    Picture,  ///< as small as covers the canvas, in its middle
};

/// What is seen behind the blobs, in place of the background.
struct Backdrop {
    BackdropType type = BackdropType::None;
    Rgb from{68, 32, 156};
    Rgb to{17, 14, 34};
    double angle = 90.0; ///< degrees: the side that has `from`, where 0 is the right and 90 the top
    std::string picture; ///< a PNG as a data URL (see stored_picture.h); empty is black

    bool operator==(const Backdrop&) const = default;
};

void describe(ParamVisitor& visitor, Backdrop& backdrop);

/// Throws Error for a stored picture that is damaged or too large.
void checkRules(const Backdrop& backdrop);

} // namespace metablobs
