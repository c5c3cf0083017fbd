#pragma once

#include "core/base/vec2.h"

namespace metablobs {

class ParamVisitor;

using BlobId = int;

enum class MotionType { Still, Bounce, Body, Orbit, Homing, Ride };

/// A point that falls and collides, as a hard disc.
struct Ball {
    double size = 0.5; ///< of the disc, in radii: a symmetric falloff is at half its weight there
    double bounce = 0.4;

    bool operator==(const Ball&) const = default;
};

/// A sine on each axis, which passes through the blob's position at frame 0.
struct Orbit {
    Vec2 amplitude{60.0, 40.0};
    Vec2 frequency{0.25, 0.25}; ///< hertz
    Vec2 phase{0.0, 90.0};      ///< degrees

    bool operator==(const Orbit&) const = default;
};

/// Steers toward a target, and picks another at random on drawing level with it.
struct Homing {
    double speed = 120.0;
    double turn = 210.0;  ///< degrees a second
    double heading = 0.0; ///< degrees, clockwise on screen
    Vec2 target{160.0, 100.0};
    double arrival = 5.0;

    bool operator==(const Homing&) const = default;
};

/// How a point moves. Only the settings of its type are saved.
struct Motion {
    MotionType type = MotionType::Still;
    BlobId host = 0; ///< for MotionType::Ride: the ring, on which the point keeps the place where it starts
    Ball ball;
    Orbit orbit;
    Homing homing;
    bool wholePixels = false; ///< for an orbit or homing: rounds as the QuickBASIC programs did

    bool operator==(const Motion&) const = default;
};

void describe(ParamVisitor& visitor, Motion& motion);

/// The motion that, from frame 0, carries on as `motion` does after `seconds`, when it has `velocity`.
Motion resumedAfter(Motion motion, double seconds, Vec2 velocity);

} // namespace metablobs
