#include "core/scene/blob/blob.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {
namespace {

void describeDensity(ParamVisitor& visitor, Blob& blob)
{
    visitor.real(
        blob.density,
        {.key = "density",
         .min = 0.05,
         .max = 20.0,
         .sliderMin = 0.1,
         .sliderMax = 2.0,
         .advanced = blob.kind != BlobKind::Ring,
         .active = blob.kind == BlobKind::Ring || blob.motion.type == MotionType::Body,
         .help = "Its weight against liquid, where water has 1. Below the liquid's density it floats.",
         .keying = Keying::Motion});
}

bool startsWithVelocity(const Blob& blob)
{
    return blob.kind == BlobKind::Ring
               ? !blob.pinned
               : blob.motion.type == MotionType::Bounce || blob.motion.type == MotionType::Body;
}

void describeRing(ParamVisitor& visitor, Blob& ring)
{
    describe(visitor, ring.material);
    visitor.integer(ring.nodes,
                    {.key = "nodes",
                     .min = fewestNodes,
                     .max = mostNodes,
                     .advanced = true,
                     .active = ring.shape.type != ShapeType::Outline,
                     .help = "Masses around the rim. More hold finer shapes, and cost more time."});
    visitor.toggle(ring.pinned, {.key = "pinned", .help = "Ties the ring's centre to its starting place."});
    visitor.group(ring.shape, {.key = "shape", .help = "The form that the ring returns to."});
}

void describeRingOrPoint(ParamVisitor& visitor, Blob& blob)
{
    visitor.vector(blob.velocity, {.key = "velocity",
                                   .unit = "px/s",
                                   .min = -limits::speed,
                                   .max = limits::speed,
                                   .sliderMin = -600,
                                   .sliderMax = 600,
                                   .advanced = blob.kind == BlobKind::Ring,
                                   .active = startsWithVelocity(blob),
                                   .help = "The velocity at frame 0."});
    visitor.real(blob.radius, {.key = "radius",
                               .unit = "px",
                               .min = blob.kind == BlobKind::Ring ? smallestRingRadius : smallestPointRadius,
                               .max = largestRadius,
                               .sliderMin = 4,
                               .sliderMax = 120,
                               .help = "A ring's size at rest, or how far a point's field reaches.",
                               .keying = Keying::Motion});
    describe(visitor, blob.emission, blob.kind);
    describeDensity(visitor, blob);
    if (blob.kind == BlobKind::Ring)
        describeRing(visitor, blob);
    else
        visitor.group(blob.motion, {.key = "motion", .help = "How the point moves."});
}

void describeLife(ParamVisitor& visitor, Blob& blob)
{
    describe(visitor, blob.life);
    visitor.integer(
        blob.life.melt,
        {.key = "melt",
         .label = "melts into",
         .min = -1,
         .max = limits::liquids - 1,
         .role = Role::LiquidNumber,
         .active = blob.kind == BlobKind::Ring && blob.life.last != Life::endless,
         .help =
             "The liquid whose drops a ring turns into as it dies, by its place in the list; -1 for none."});
}

} // namespace

void describe(ParamVisitor& visitor, Blob& blob)
{
    visitor.integer(blob.id,
                    {.key = "id",
                     .min = 0,
                     .max = limits::blobId,
                     .role = Role::OwnEditor,
                     .help = "What takes and riders call this blob. By default, its place in the list."});
    visitor.choice(blob.kind, {"ring", "point", "stencil"},
                   {.key = "kind",
                    .role = Role::Variant,
                    .advanced = true,
                    .help = "A springy ring of masses, a classic point metaball, or a word or logo."});
    visitor.text(blob.name, {.key = "name", .advanced = true, .help = "Shown in the list of blobs."});
    visitor.vector(blob.position, {.key = "position",
                                   .unit = "px",
                                   .min = -limits::coordinate,
                                   .max = limits::coordinate,
                                   .help = "The centre at frame 0.",
                                   .keying = Keying::Motion});
    if (blob.kind == BlobKind::Stencil) {
        describe(visitor, blob.stencil);
        describe(visitor, blob.emission, blob.kind);
    } else {
        describeRingOrPoint(visitor, blob);
    }
    visitor.section({.key = "life", .advanced = true, .help = "When the blob is born, and when it dies."},
                    [&] { describeLife(visitor, blob); });
}

} // namespace metablobs
