#include "tests/physics/stage.h"

#include "core/geometry/polygon.h"
#include "physics/bodies/geometry.h"

#include <numbers>

namespace metablobs::test {

Scene weightless(int width, int height)
{
    return {.canvas = {width, height}, .world = {.gravity = {}, .drag = 0.0}};
}

Blob& addRing(Scene& scene, Vec2 position, double radius, Vec2 velocity)
{
    const auto id = static_cast<BlobId>(scene.blobs.size());
    return scene.blobs.emplace_back(
        Blob{.id = id, .position = position, .velocity = velocity, .radius = radius});
}

Blob& addPoint(Scene& scene, MotionType motion, Vec2 position, Vec2 velocity)
{
    Blob& point = addRing(scene, position, 12.0, velocity);
    point.kind = BlobKind::Point;
    point.motion.type = motion;
    return point;
}

void dragTo(Take& take, Vec2 to, int frames)
{
    const Vec2 from = take.path.back();
    for (int frame = 1; frame <= frames; ++frame)
        take.path.push_back(lerp(from, to, static_cast<double>(frame) / frames));
}

std::shared_ptr<const Scene> checked(const Scene& scene)
{
    validate(scene);
    return std::make_shared<const Scene>(scene);
}

const Pose& advance(Simulation& simulation, int frames)
{
    for (int frame = 0; frame < frames; ++frame)
        simulation.step();
    return simulation.pose();
}

Pose poseAt(const Scene& scene, int frame)
{
    Simulation simulation(checked(scene));
    return advance(simulation, frame);
}

std::vector<BlobPose> ringsOf(const Pose& pose)
{
    std::vector<BlobPose> rings = pose.blobs;
    std::erase_if(rings, [](const BlobPose& blob) { return blob.kind != BlobKind::Ring || blob.scenery; });
    return rings;
}

Vec2 spanOf(const BlobPose& ring)
{
    Extent extent{ring.position, ring.position};
    for (const Vec2 point : ringOutline(ring.nodes))
        extent.include(point);
    return extent.size();
}

double fullness(const BlobPose& ring)
{
    return signedArea(ringOutline(ring.nodes, 12)) / (std::numbers::pi * squared(ring.radius));
}

Liquid& addWater(Scene& scene, Vec2 from, Vec2 to, double spacing)
{
    return scene.liquids.emplace_back(Liquid{.fluid = {.spacing = spacing}, .fill = {from, to}});
}

Vec2 middleOf(const LiquidPose& liquid)
{
    Vec2 sum;
    for (const DropPose& drop : liquid.drops)
        sum += drop.place();
    return sum / static_cast<double>(liquid.drops.size());
}

} // namespace metablobs::test
