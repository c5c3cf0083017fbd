#pragma once

namespace metablobs {

class ParamVisitor;

using BlobId = int;

enum class MotionType { Still, Bounce, Body, Orbit, Homing, Ride };

/// How a point moves.
struct Motion {
    MotionType type = MotionType::Still;
    BlobId host = 0; ///< for MotionType::Ride: the ring, on which the point keeps the place where it starts

    bool operator==(const Motion&) const = default;
};

void describe(ParamVisitor& visitor, Motion& motion);

} // namespace metablobs
