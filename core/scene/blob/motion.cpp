#include "core/scene/blob/motion.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {
namespace {

void describeBall(ParamVisitor& visitor, Ball& ball)
{
    visitor.real(
        ball.size,
        {.key = "size", .min = 0.05, .max = 1.0, .help = "The part of the point's radius that collides."});
    visitor.real(ball.bounce,
                 {.key = "bounce",
                  .max = 1.0,
                  .help = "The share of its speed that the point keeps when it hits something."});
}

void describeOrbit(ParamVisitor& visitor, Orbit& orbit)
{
    visitor.vector(orbit.amplitude, {.key = "amplitude",
                                     .unit = "px",
                                     .max = limits::side,
                                     .sliderMax = 200.0,
                                     .help = "How far the point swings to either side, on each axis.",
                                     .keying = Keying::Motion});
    visitor.vector(orbit.frequency, {.key = "frequency",
                                     .unit = "Hz",
                                     .min = -60.0,
                                     .max = 60.0,
                                     .sliderMin = -2.0,
                                     .sliderMax = 2.0,
                                     .help = "Swings a second on each axis. Equal ones make an ellipse."});
    visitor.vector(orbit.phase,
                   {.key = "phase",
                    .unit = "°",
                    .min = -360.0,
                    .max = 360.0,
                    .advanced = true,
                    .help = "Where in its swing each axis starts: 0 is the middle and 90 the far end."});
}

void describeHoming(ParamVisitor& visitor, Homing& homing)
{
    visitor.real(homing.speed, {.key = "speed",
                                .unit = "px/s",
                                .max = limits::speed,
                                .sliderMax = 600.0,
                                .help = "How fast the point travels.",
                                .keying = Keying::Motion});
    visitor.real(homing.turn, {.key = "turn",
                               .unit = "°/s",
                               .max = 7200.0,
                               .sliderMax = 720.0,
                               .help = "How fast it turns toward its target.",
                               .keying = Keying::Motion});
    visitor.real(homing.heading, {.key = "heading",
                                  .unit = "°",
                                  .min = -360.0,
                                  .max = 360.0,
                                  .advanced = true,
                                  .help = "The way it faces at the start, clockwise from the right."});
    visitor.vector(
        homing.target,
        {.key = "target",
         .unit = "px",
         .min = -limits::coordinate,
         .max = limits::coordinate,
         .sliderMax = 320.0,
         .advanced = true,
         .help = "Its first target. Later ones are drawn inside the walls, from the scene's seed."});
    visitor.real(homing.arrival,
                 {.key = "arrival",
                  .unit = "px",
                  .min = 0.5,
                  .max = 1000.0,
                  .sliderMin = 1.0,
                  .sliderMax = 50.0,
                  .advanced = true,
                  .help = "It picks a new target once it is this close to the height of the present one."});
}

} // namespace

void describe(ParamVisitor& visitor, Motion& motion)
{
    visitor.choice(motion.type, {"still", "bounce", "body", "orbit", "homing", "ride"},
                   {.key = "type",
                    .role = Role::Variant,
                    .help = "Whether the point stays, bounces at constant speed, falls and collides, swings, "
                            "chases targets or rides on a ring."});
    if (motion.type == MotionType::Body)
        describeBall(visitor, motion.ball);
    if (motion.type == MotionType::Orbit)
        describeOrbit(visitor, motion.orbit);
    if (motion.type == MotionType::Homing)
        describeHoming(visitor, motion.homing);
    if (motion.type == MotionType::Orbit || motion.type == MotionType::Homing)
        visitor.toggle(motion.wholePixels,
                       {.key = "whole_pixels",
                        .advanced = true,
                        .help = "Moves by whole pixels, rounded as the QuickBASIC originals round them."});
    if (motion.type == MotionType::Ride)
        visitor.integer(
            motion.host,
            {.key = "host",
             .max = limits::blobId,
             .role = Role::BlobReference,
             .help = "The ring that carries the point, which keeps its place on it through every wobble."});
}

Motion resumedAfter(Motion motion, double seconds, Vec2 velocity)
{
    if (motion.type == MotionType::Orbit) {
        const Vec2 phase = motion.orbit.phase + motion.orbit.frequency * (360.0 * seconds);
        motion.orbit.phase = {std::fmod(phase.x, 360.0), std::fmod(phase.y, 360.0)};
    }
    if (motion.type == MotionType::Homing && velocity != Vec2{})
        motion.homing.heading = toDegrees(std::atan2(velocity.y, velocity.x));
    return motion;
}

} // namespace metablobs
