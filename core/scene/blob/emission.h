#pragma once

#include "core/base/vec2.h"

#include <string>

namespace metablobs {

class ParamVisitor;
struct Param;

enum class BlobKind { Ring, Point, Stencil };

enum class RingField {
    Distance, ///< the falloff of the signed distance to the outline
    Blurred,  ///< the filled outline, blurred; its falloff is read at t = 1 - coverage
};

enum class PointField {
    Bounded,   ///< weight * falloff(distance / radius)
    Lightmap,  ///< the same, from the centre of the pixel it is in, and rounded to whole levels
    Unbounded, ///< k / distance with k = weight * radius, and flat within `unboundedCore`
};

/// Where in a pixel of the picture a point's middle is put, so that it covers the same pixels wherever it is.
enum class PixelSnap {
    Off,
    Center, ///< for a shape that is an odd number of pixels across
    Corner, ///< for an even number
};

/// What a blob adds to the field. Its keys are saved directly in the blob.
struct Emission {
    double weight = 255.0;
    std::string falloff = "smooth";
    double tint = 0.0; ///< which of the look's colours the blob has, from 0; fractions blend

    RingField ringField = RingField::Distance;
    double reach = 14.0;
    double inset = 14.0;

    PointField pointField = PointField::Bounded;
    double stretch = 1.0;  ///< lengthens the point along its own x axis
    double angle = 0.0;    ///< degrees, clockwise on screen
    double exponent = 2.0; ///< of the distance: 1 is a diamond, 2 round and `squareExponent` a square
    PixelSnap snap = PixelSnap::Off;

    bool operator==(const Emission&) const = default;
};

constexpr double largestWeight = 4096.0; ///< levels either side of zero
constexpr int largestTint = 15;
constexpr double squareExponent = 16.0; ///< stands for infinity: the larger of the two offsets
constexpr double unboundedCore = 0.5;   ///< canvas pixels

Vec2 snapped(Vec2 picturePoint, PixelSnap snap);

/// `param`, with all that the weights of blobs, particles and liquids have in common filled in.
Param weightParam(Param param);

void describe(ParamVisitor& visitor, Emission& emission, BlobKind kind);

} // namespace metablobs
