#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

/// The discs that fill a ring's outline from inside, and what else follows from the outline at rest.
struct RestShape {
    explicit RestShape(std::span<const Vec2> nodes);

    std::vector<Vec2> outline; ///< control points, in pixels from the ring's place

    std::vector<Vec2> centres; ///< from their own mean
    std::vector<double> radii;
    std::vector<Vec2> outwardFromRadial; ///< rotations to the outline's normal, from each centre's direction
    std::vector<Vec2> outwardFromRim;    ///< the same, from `rimNormal`
    Vec2 place;                          ///< from the mean of the centres

    double size = 0.0; ///< the radius of the circle with the outline's area
    double innerRadius = 0.0;
    double spread = 0.0;       ///< the centres' RMS distance from their mean
    double length = 0.0;       ///< of the centres' `LongAxis`
    double area = 0.0;         ///< inside the centres
    double areaGradient = 0.0; ///< the sum, over the centres, of the squared change of `area` per pixel moved
};

/// The outward unit normal of a loop of centres, from four neighbours, so that a crease does not flip it.
Vec2 rimNormal(std::span<const Vec2> centres, std::size_t index);

/// The direction in which points spread most, and their RMS distance from their mean along it.
struct LongAxis {
    Vec2 direction;
    double length = 0.0;
};

LongAxis longAxisOf(std::span<const Vec2> points);

} // namespace metablobs
