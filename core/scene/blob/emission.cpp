#include "core/scene/blob/emission.h"

#include "core/param/param.h"

namespace metablobs {
namespace {

constexpr double longestReach = 4096.0;

void describeEdge(ParamVisitor& visitor, Emission& emission)
{
    visitor.real(emission.reach, {.key = "reach",
                                  .unit = "px",
                                  .max = longestReach,
                                  .sliderMax = 64.0,
                                  .help = "How far outside its outline the blob still adds to the field.",
                                  .keying = Keying::Look});
    visitor.real(emission.inset,
                 {.key = "inset",
                  .unit = "px",
                  .max = longestReach,
                  .sliderMax = 64.0,
                  .advanced = true,
                  .help = "How far inside its outline the blob reaches its full weight. When it equals the "
                          "reach, the edge that you see is the edge that collides.",
                  .keying = Keying::Look});
}

void describeRingField(ParamVisitor& visitor, Emission& emission)
{
    describeEdge(visitor, emission);
    visitor.choice(emission.ringField, {"distance", "blurred"},
                   {.key = "field",
                    .advanced = true,
                    .help = "Whether the field follows the distance to the outline, or is the filled "
                            "outline blurred, which melts corners."});
}

void describePointField(ParamVisitor& visitor, Emission& emission)
{
    visitor.choice(emission.pointField, {"bounded", "lightmap", "unbounded"},
                   {.key = "field",
                    .advanced = true,
                    .help = "A bounded point ends at its radius. A lightmap also snaps to whole pixels and "
                            "levels, as in DOS. An unbounded point adds weight * radius / distance."});
    visitor.real(emission.stretch, {.key = "stretch",
                                    .min = 0.1,
                                    .max = 10.0,
                                    .sliderMin = 0.25,
                                    .sliderMax = 4.0,
                                    .advanced = true,
                                    .help = "How many times as wide as tall the point is, before turning.",
                                    .keying = Keying::Look});
    visitor.real(emission.exponent, {.key = "exponent",
                                     .min = 1.0,
                                     .max = squareExponent,
                                     .advanced = true,
                                     .help = "The point's shape: 1 is a diamond, 2 round and 16 a square.",
                                     .keying = Keying::Look});
    visitor.real(emission.angle, {.key = "angle",
                                  .unit = "°",
                                  .min = -360.0,
                                  .max = 360.0,
                                  .sliderMin = -90.0,
                                  .sliderMax = 90.0,
                                  .advanced = true,
                                  .active = emission.stretch != 1.0 || emission.exponent != 2.0,
                                  .help = "Turns a stencil, or a point that is not round, clockwise.",
                                  .keying = Keying::Look});
    visitor.choice(emission.snap, {"off", "center", "corner"},
                   {.key = "snap",
                    .label = "snap to pixel",
                    .advanced = true,
                    .help = "Draws the point at the nearest centre or corner of a pixel, so that an eye "
                            "keeps its shape as it moves. Centre suits odd widths, and corner even ones."});
}

} // namespace

Vec2 snapped(Vec2 picturePoint, PixelSnap snap)
{
    if (snap == PixelSnap::Center)
        return {std::floor(picturePoint.x) + 0.5, std::floor(picturePoint.y) + 0.5};
    if (snap == PixelSnap::Corner)
        return {std::floor(picturePoint.x + 0.5), std::floor(picturePoint.y + 0.5)};
    return picturePoint;
}

Param weightParam(Param param)
{
    param.key = "weight";
    param.label = "strength";
    param.unit = "levels";
    param.min = -largestWeight;
    param.max = largestWeight;
    param.sliderMin = -255.0;
    param.sliderMax = 510.0;
    param.keying = Keying::Look;
    return param;
}

void describe(ParamVisitor& visitor, Emission& emission, BlobKind kind)
{
    const bool unbounded = kind == BlobKind::Point && emission.pointField == PointField::Unbounded;
    visitor.real(
        emission.weight,
        weightParam({.help = "What the blob adds to the field in its middle. A negative weight carves."}));
    visitor.text(emission.falloff, {.key = "falloff",
                                    .role = Role::FalloffName,
                                    .active = !unbounded,
                                    .help = "The curve by which the blob fades from its middle outward."});
    visitor.real(emission.tint, {.key = "tint",
                                 .max = largestTint,
                                 .role = Role::Tint,
                                 .help = "Which of the look's colours the blob has. Fractions blend two.",
                                 .keying = Keying::Look});
    if (kind == BlobKind::Ring)
        describeRingField(visitor, emission);
    else if (kind == BlobKind::Point)
        describePointField(visitor, emission);
    else
        describeEdge(visitor, emission);
}

} // namespace metablobs
