#include "tests/physics/faults.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "physics/collision/arena.h"
#include "physics/collision/barrier.h"

#include <numbers>

namespace metablobs::test {
namespace {

struct Traced {
    std::vector<Vec2> rim;
    Extent extent;
    double skin = 0.0;
};

Traced traced(const BlobPose& ring)
{
    const double overlap = 1.2 * std::sin(std::numbers::pi / static_cast<double>(ring.nodes.size()));
    Traced shape{
        ringOutline(ring.nodes, 2), {ring.position, ring.position}, ring.radius * overlap / (1.0 + overlap)};
    for (const Vec2 point : shape.rim)
        shape.extent.include(point);
    return shape;
}

bool isFinite(const BlobPose& blob)
{
    return std::isfinite(length(blob.position) + length(blob.velocity))
           && std::ranges::all_of(blob.nodes, [](Vec2 node) { return std::isfinite(length(node)); });
}

bool hasSpike(const BlobPose& ring)
{
    const std::vector<Vec2> surface = surfacePoints(ring.nodes);
    const double restSpacing = 2.0 * std::numbers::pi * ring.radius / static_cast<double>(surface.size());
    for (std::size_t i = 0; i < surface.size(); ++i) {
        const Vec2 tip = surface[(i + 1) % surface.size()];
        const Vec2 base = nearestOnSegment(surface[i], surface[(i + 2) % surface.size()], tip);
        if (distance(tip, base) > std::max(1.5 * restSpacing, 0.5 * ring.radius))
            return true;
    }
    return false;
}

void judgeOutline(const BlobPose& ring, const Traced& shape, Faults& faults)
{
    const double area = signedArea(shape.rim);
    double loop = 0.0;
    if (const auto crossing = findCrossing(shape.rim)) {
        const double inner =
            signedArea(std::span(shape.rim).subspan(crossing->first + 1, crossing->second - crossing->first));
        loop = std::min(std::abs(inner), std::abs(area - inner));
        faults.knotted = true;
    }
    faults.knotted |= area <= 0.0;
    faults.shows |= loop > 0.02 * area || hasSpike(ring);
}

void judgeSurroundings(const Scene& scene, const Traced& shape, Faults& faults)
{
    const Walls& walls = scene.world.walls;
    const Extent room = Arena::frameOf(scene).grown(shape.skin + 0.5);
    faults.outside |= (walls.left && shape.extent.low.x < room.low.x)
                      || (walls.right && shape.extent.high.x > room.high.x)
                      || (walls.top && shape.extent.low.y < room.low.y)
                      || (walls.bottom && shape.extent.high.y > room.high.y);
    for (const Obstacle& obstacle : scene.world.obstacles) {
        const Barrier barrier(obstacle);
        const Vec2 middle = meanOf(shape.rim);
        const Clearance nearest = barrier.clearance(middle);
        const Vec2 tip = middle - nearest.normal * nearest.distance;
        faults.trapped |= encloses(shape.rim, tip) && distanceToEdge(shape.rim, tip) > shape.skin + 0.5;
        faults.trapped |= std::ranges::any_of(
            shape.rim, [&](Vec2 point) { return -barrier.clearance(point).distance > shape.skin + 0.5; });
    }
}

void judgeDrops(const Scene& scene, const LiquidPose& liquid, std::span<const Traced> rings, Faults& faults)
{
    const Walls& walls = scene.world.walls;
    const Extent room = Arena::frameOf(scene);
    const std::vector<Barrier> barriers(scene.world.obstacles.begin(), scene.world.obstacles.end());
    for (const DropPose& drop : liquid.drops) {
        const Vec2 place = drop.place();
        faults.notFinite |= !std::isfinite(length(place));
        faults.leaked |= (walls.left && place.x < room.low.x) || (walls.right && place.x > room.high.x)
                         || (walls.top && place.y < room.low.y) || (walls.bottom && place.y > room.high.y);
        for (const Barrier& barrier : barriers)
            faults.leaked |= barrier.clearance(place).distance < 0.0;
        for (const Traced& ring : rings)
            faults.leaked |= ring.extent.contains(place) && encloses(ring.rim, place);
    }
}

bool isSunkIn(const Traced& intruder, const Traced& host)
{
    return intruder.extent.overlaps(host.extent) && std::ranges::any_of(intruder.rim, [&](Vec2 point) {
               return host.extent.contains(point) && encloses(host.rim, point)
                      && distanceToEdge(host.rim, point) > intruder.skin + host.skin;
           });
}

} // namespace

Faults findFaults(const Scene& scene, const Pose& pose)
{
    if (!std::ranges::all_of(pose.blobs, isFinite))
        return {.notFinite = true};

    Faults faults;
    std::vector<Traced> shapes;
    for (const BlobPose& blob : pose.blobs) {
        if (blob.kind != BlobKind::Ring || blob.scenery)
            continue;
        const Traced shape = traced(blob);
        judgeOutline(blob, shape, faults);
        judgeSurroundings(scene, shape, faults);
        for (const Traced& other : shapes)
            faults.trapped |= isSunkIn(shape, other) || isSunkIn(other, shape);
        shapes.push_back(shape);
    }
    for (const LiquidPose& liquid : pose.liquids)
        judgeDrops(scene, liquid, shapes, faults);
    return faults;
}

} // namespace metablobs::test
