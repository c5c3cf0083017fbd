#include "core/scene/emitter/emitter.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/param/param.h"
#include "core/scene/blob/blob.h"

namespace metablobs {
namespace {

void describeBirths(ParamVisitor& visitor, Emitter& emitter)
{
    visitor.real(
        emitter.rate,
        {.key = "rate",
         .unit = "/s",
         .max = 100'000.0,
         .sliderMax = 200.0,
         .help = "Particles a second, from the first frame to the last. At 0 there is only the burst.",
         .keying = Keying::Motion});
    visitor.integer(
        emitter.burst,
        {.key = "burst",
         .max = limits::particles,
         .sliderMax = 100,
         .help = "Particles that leave together at the first frame, fanned over the whole cone."});
    visitor.real(emitter.direction, {.key = "direction",
                                     .unit = "°",
                                     .min = -3600.0,
                                     .max = 3600.0,
                                     .sliderMin = -180.0,
                                     .sliderMax = 180.0,
                                     .help = "The middle of the cone: 0 is to the right, and 90 up.",
                                     .keying = Keying::Motion});
    visitor.real(emitter.spread, {.key = "spread",
                                  .unit = "°",
                                  .max = 360.0,
                                  .help = "The whole width of the cone.",
                                  .keying = Keying::Motion});
    visitor.vector(emitter.speed, {.key = "speed",
                                   .unit = "px/s",
                                   .max = limits::speed,
                                   .sliderMax = 600.0,
                                   .role = Role::Range,
                                   .help = "The range of speeds at which particles leave.",
                                   .keying = Keying::Motion});
    visitor.vector(emitter.radius,
                   {.key = "radius",
                    .unit = "px",
                    .min = smallestPointRadius,
                    .max = largestRadius,
                    .sliderMin = 1.0,
                    .sliderMax = 60.0,
                    .role = Role::Range,
                    .active = !emitter.pours(),
                    .help = "The range of the particles' radii: how far the field of each reaches.",
                    .keying = Keying::Motion});
    visitor.vector(emitter.lifetime, {.key = "lifetime",
                                      .unit = "s",
                                      .min = 0.01,
                                      .max = 60.0,
                                      .sliderMin = 0.1,
                                      .sliderMax = 4.0,
                                      .role = Role::Range,
                                      .active = !emitter.pours(),
                                      .help = "The range of times for which a particle lives.",
                                      .keying = Keying::Motion});
}

void describeFlight(ParamVisitor& visitor, Emitter& emitter)
{
    visitor.toggle(emitter.collides,
                   {.key = "collides",
                    .active = !emitter.pours(),
                    .help = "Particles bounce off walls and obstacles. Otherwise they pass through."});
    visitor.real(emitter.bounce,
                 {.key = "bounce",
                  .max = 1.0,
                  .active = emitter.collides && !emitter.pours(),
                  .help = "The share of its speed toward a wall that a particle comes back with.",
                  .keying = Keying::Motion});
    visitor.real(emitter.gravity,
                 {.key = "gravity",
                  .min = -10.0,
                  .max = 10.0,
                  .sliderMin = -1.0,
                  .sliderMax = 2.0,
                  .advanced = true,
                  .active = !emitter.pours(),
                  .help = "How much of the world's gravity particles feel. Below 0 they rise, as smoke does.",
                  .keying = Keying::Motion});
    visitor.real(emitter.drag,
                 {.key = "drag",
                  .unit = "/s",
                  .max = 100.0,
                  .sliderMax = 10.0,
                  .advanced = true,
                  .active = !emitter.pours(),
                  .help = "The rate at which particles lose speed. The world's drag does not act on them.",
                  .keying = Keying::Motion});
}

void describePlaceAndTime(ParamVisitor& visitor, Emitter& emitter)
{
    visitor.integer(emitter.first, {.key = "first",
                                    .label = "first frame",
                                    .max = limits::frame,
                                    .sliderMax = 180,
                                    .advanced = true,
                                    .help = "The frame of the burst, and the first of the rate."});
    visitor.integer(emitter.last, {.key = "last",
                                   .label = "last frame",
                                   .min = Emitter::endless,
                                   .max = limits::frame,
                                   .sliderMin = Emitter::endless,
                                   .sliderMax = 180,
                                   .advanced = true,
                                   .zero = "endless",
                                   .help = "The last frame of the rate. At -1 it never stops."});
    visitor.vector(emitter.position,
                   {.key = "position",
                    .unit = "px",
                    .min = -limits::coordinate,
                    .max = limits::coordinate,
                    .advanced = true,
                    .help = "Where particles start. On a ring, where they start at frame 0.",
                    .keying = Keying::Motion});
    visitor.vector(
        emitter.area,
        {.key = "area",
         .unit = "px",
         .max = limits::coordinate,
         .sliderMax = 320.0,
         .advanced = true,
         .help = "The width and height of a box about the position, anywhere in which a particle may start.",
         .keying = Keying::Motion});
    visitor.integer(emitter.host,
                    {.key = "host",
                     .label = "rides on",
                     .min = Emitter::noHost,
                     .max = limits::blobId,
                     .role = Role::BlobReference,
                     .advanced = true,
                     .help = "The id of the ring that the emitter moves and turns with, or -1."});
    visitor.real(emitter.inherit,
                 {.key = "inherit",
                  .label = "inherit speed",
                  .max = 1.0,
                  .advanced = true,
                  .help = "The share of the emitter's own velocity that particles leave with.",
                  .keying = Keying::Motion});
}

} // namespace

void describe(ParamVisitor& visitor, Emitter& emitter)
{
    visitor.integer(emitter.id, {.key = "id",
                                 .max = limits::emitterId,
                                 .role = Role::OwnEditor,
                                 .help = "With the seed, where its particles' ids and random numbers come "
                                         "from. By default, its place in the list."});
    describeBirths(visitor, emitter);
    visitor.integer(emitter.liquid, {.key = "liquid",
                                     .label = "pours",
                                     .min = -1,
                                     .max = limits::liquids - 1,
                                     .role = Role::LiquidNumber,
                                     .help = "The liquid whose drops it pours in place of particles, by its "
                                             "place in the list; -1 for none."});
    describePlaceAndTime(visitor, emitter);
    describeFlight(visitor, emitter);
    describe(visitor, emitter.look, !emitter.pours());
    visitor.text(emitter.name, {.key = "name", .advanced = true, .help = "Shown in the list of blobs."});
}

void checkRules(const Emitter& emitter)
{
    if (emitter.last != Emitter::endless && emitter.last < emitter.first)
        throw Error("last", "frame " + std::to_string(emitter.last) + " is before the first, "
                                + std::to_string(emitter.first));
}

bool emitsAlike(Emitter emitter, const Emitter& other)
{
    emitter.name = other.name;
    emitter.look = other.look;
    return emitter == other;
}

} // namespace metablobs
