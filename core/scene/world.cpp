#include "core/scene/world.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/param/param.h"
#include "core/scene/blob/blob.h"

namespace metablobs {
namespace {

Param placeParam(std::string_view key, std::string_view help, bool active = true)
{
    return {.key = key,
            .unit = "px",
            .min = -limits::coordinate,
            .max = limits::coordinate,
            .sliderMax = 320.0,
            .active = active,
            .help = help};
}

void describeMerging(ParamVisitor& visitor, World& world)
{
    visitor.toggle(world.merge, {.key = "merge", .help = "Rings that touch join into one larger ring."});
    visitor.real(world.mergeTime,
                 {.key = "merge_time",
                  .unit = "s",
                  .max = 60.0,
                  .sliderMax = 3.0,
                  .advanced = true,
                  .active = world.merge,
                  .help = "How long two rings must touch before they join. At 0 any bump joins them."});
    visitor.real(world.mergeRadius, {.key = "merge_radius",
                                     .unit = "px",
                                     .min = smallestRingRadius,
                                     .max = largestRadius,
                                     .sliderMin = 10.0,
                                     .sliderMax = 200.0,
                                     .advanced = true,
                                     .active = world.merge,
                                     .help = "Rings stay apart if joining would make one larger than this."});
}

void describeSplitting(ParamVisitor& visitor, World& world)
{
    visitor.toggle(world.split,
                   {.key = "split", .help = "Rings that are too large or stretched too far part in two."});
    visitor.real(world.splitRadius, {.key = "split_radius",
                                     .unit = "px",
                                     .min = 2.0 * smallestRingRadius,
                                     .max = largestRadius,
                                     .sliderMin = 10.0,
                                     .sliderMax = 200.0,
                                     .advanced = true,
                                     .active = world.split,
                                     .help = "A ring larger than this splits."});
    visitor.real(world.splitStretch,
                 {.key = "split_stretch",
                  .min = 1.1,
                  .max = 10.0,
                  .sliderMin = 1.1,
                  .sliderMax = 2.0,
                  .advanced = true,
                  .active = world.split,
                  .help = "A ring splits when it is pulled or flattened to this many times its length."});
}

void describeSettling(ParamVisitor& visitor, World& world)
{
    visitor.toggle(world.rest, {.key = "rest",
                                .label = "come to rest",
                                .advanced = true,
                                .help = "Blobs that have settled lie quite still until they are disturbed."});
    visitor.toggle(world.startSettled,
                   {.key = "start_settled",
                    .advanced = true,
                    .help = "A ring that starts still on the floor or on an obstacle has already sagged."});
    visitor.toggle(world.slowBounces,
                   {.key = "slow_bounces",
                    .advanced = true,
                    .help = "Bodies bounce however slowly they meet. Without it, they stick below 16 px/s."});
}

} // namespace

void describe(ParamVisitor& visitor, Walls& walls)
{
    visitor.toggle(walls.left, {.key = "left", .help = "Whether there is a wall on the left."});
    visitor.toggle(walls.top, {.key = "top", .help = "Whether there is a ceiling."});
    visitor.toggle(walls.right, {.key = "right", .help = "Whether there is a wall on the right."});
    visitor.toggle(walls.bottom, {.key = "bottom", .help = "Whether there is a floor."});
    visitor.toggle(
        walls.custom,
        {.key = "custom", .help = "Puts the walls on a rectangle of their own, not on the canvas edges."});
    visitor.vector(walls.from, placeParam("from", "The top left corner of custom walls.", walls.custom));
    visitor.vector(walls.to, placeParam("to", "The bottom right corner of custom walls.", walls.custom));
    visitor.toggle(walls.crop, {.key = "crop",
                                .active = walls.custom,
                                .help = "Cuts blobs off at custom walls, so that two which run together "
                                        "cannot swell through the floor."});
}

void describe(ParamVisitor& visitor, Heat& heat)
{
    visitor.toggle(
        heat.enabled,
        {.key = "enabled", .help = "Blobs warm at the bottom and rise, then cool at the top and sink."});
    visitor.real(
        heat.lift,
        {.key = "lift",
         .unit = "px/s²",
         .max = 20'000.0,
         .sliderMax = 2400.0,
         .active = heat.enabled,
         .help = "The upward pull on a warm blob. At twice the gravity, blobs rise as fast as they sink.",
         .keying = Keying::Motion});
    visitor.real(heat.time,
                 {.key = "time",
                  .unit = "s",
                  .min = 0.1,
                  .max = 600.0,
                  .sliderMin = 0.5,
                  .sliderMax = 20.0,
                  .active = heat.enabled,
                  .help = "How long a blob of radius 20 takes to warm or to cool. Larger ones take longer."});
    visitor.real(heat.zone, {.key = "zone",
                             .min = 0.01,
                             .max = 0.5,
                             .active = heat.enabled,
                             .help = "The share of the height, at the bottom and at the top, where blobs "
                                     "start to warm and to cool."});
}

void describe(ParamVisitor& visitor, Obstacle& obstacle)
{
    visitor.choice(obstacle.type, {"box", "disc", "line"}, {.key = "type", .help = "The obstacle's form."});
    visitor.vector(obstacle.from, placeParam("from", "A box's corner, a disc's centre or a line's end."));
    visitor.vector(obstacle.to,
                   placeParam("to", "The opposite corner, a point on the rim or the other end."));
    visitor.real(obstacle.thickness, {.key = "thickness",
                                      .unit = "px",
                                      .min = 1.0,
                                      .max = 1000.0,
                                      .sliderMin = 1.0,
                                      .sliderMax = 40.0,
                                      .active = obstacle.type == ObstacleType::Line,
                                      .help = "The width of a line."});
    visitor.toggle(obstacle.visible,
                   {.key = "visible", .help = "Whether it is drawn, as a blob of its shape would be."});
    visitor.real(obstacle.tint, {.key = "tint",
                                 .max = largestTint,
                                 .role = Role::Tint,
                                 .active = obstacle.visible,
                                 .help = "Which of the look's colours it has."});
}

void describe(ParamVisitor& visitor, World& world)
{
    visitor.vector(world.gravity, {.key = "gravity",
                                   .unit = "px/s²",
                                   .min = -20'000.0,
                                   .max = 20'000.0,
                                   .sliderMin = -2000.0,
                                   .sliderMax = 2000.0,
                                   .help = "The pull on rings and bodies. Positive y is down.",
                                   .keying = Keying::Motion});
    visitor.real(world.drag, {.key = "drag",
                              .unit = "1/s",
                              .max = 50.0,
                              .sliderMax = 5.0,
                              .advanced = true,
                              .help = "How thick the air is: 0 is a vacuum, and 3 is like oil.",
                              .keying = Keying::Motion});
    visitor.real(
        world.attraction,
        {.key = "attraction",
         .unit = "px/s²",
         .min = -5000.0,
         .max = 5000.0,
         .sliderMin = -500.0,
         .sliderMax = 500.0,
         .help = "How strongly rings and bodies pull on each other. A negative value pushes them apart.",
         .keying = Keying::Motion});
    describeMerging(visitor, world);
    describeSplitting(visitor, world);
    describeSettling(visitor, world);
    visitor.group(world.heat,
                  {.key = "heat", .advanced = true, .help = "Warmth that lifts blobs, as in a lava lamp."});
    visitor.group(world.walls,
                  {.key = "walls", .advanced = true, .help = "The rectangle that keeps blobs in."});
    visitor.list(world.obstacles, {.key = "obstacles",
                                   .most = 500,
                                   .advanced = true,
                                   .help = "Fixed boxes, discs and lines that blobs run into."});
}

void checkRules(const World& world)
{
    const Vec2 size = world.walls.to - world.walls.from;
    if (world.walls.custom && (size.x < 1.0 || size.y < 1.0))
        throw Error("walls.to", "must lie at least a pixel to the right of and below walls.from");
}

} // namespace metablobs
