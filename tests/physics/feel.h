#pragma once

#include "core/scene/scene.h"

/// Measures of how rings feel, for the tests and the torture program.
namespace metablobs::test {

/// A ring's speed just after it is let go, over the pointer's, after a straight drag of `seconds`.
double throwRatio(double speed, double seconds, double fps = 60.0, double radius = 20.0);

struct Splat {
    double squash = 0.0; ///< the greatest share of its width that the ring loses
    int wobbles = 0;     ///< swings after it has left the wall, until they are a tenth of the first
};

/// A default ring thrown at a wall. Its speed is 500 px/s at radius 20, and grows with the radius's root.
Splat splat(double fps = 60.0, double radius = 20.0);

struct Rest {
    double settlingTime = 0.0; ///< seconds until the nodes' RMS speed stays under 2 px/s
    double areaError = 0.0;    ///< the mean over the rings, as a share
    double worstAreaError = 0.0;
    double creep = 0.0; ///< the farthest that a ring moves in the last third of the time, in pixels
};

Rest comeToRest(const Scene& scene, double seconds);

/// Rings of radius 10 to 18, about to fall, on a grid that fills the canvas. 40 in 5 rows make 320 x 200.
Scene fallingRings(int count, int rows = 5, int seed = 1);

} // namespace metablobs::test
