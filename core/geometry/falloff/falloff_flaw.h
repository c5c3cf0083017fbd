#pragma once

#include "core/geometry/falloff/curve.h"

#include <optional>

namespace metablobs {

/// Something in a falloff that shows as a line in the picture. It may well be wanted.
struct FalloffFlaw {
    enum class Kind {
        EndsAboveZero, ///< or below: a hard edge at the blob's reach
        Jump,
        Crease, ///< a sudden change of slope
    };

    Kind kind = Kind::Crease;
    double t = 0.0;
};

/// The most visible flaw, if there is one. A peak at t = 0 is a single point, and does not count.
std::optional<FalloffFlaw> findFlaw(const Curve& curve);

} // namespace metablobs
