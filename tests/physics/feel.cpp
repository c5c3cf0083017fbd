#include "tests/physics/feel.h"

#include "core/base/random.h"
#include "physics/bodies/geometry.h"
#include "tests/physics/stage.h"

namespace metablobs::test {
namespace {

double nodeSpeed(const Pose& before, const Pose& after, double fps)
{
    double sum = 0.0;
    double count = 0.0;
    for (std::size_t i = 0; i < after.blobs.size(); ++i) {
        for (std::size_t node = 0; node < after.blobs[i].nodes.size(); ++node, ++count)
            sum += squared(distance(before.blobs[i].nodes[node], after.blobs[i].nodes[node]));
    }
    return std::sqrt(sum / count) * fps;
}

} // namespace

double throwRatio(double speed, double seconds, double fps, double radius)
{
    Scene scene{.canvas = {8000, 2000}, .fps = fps};
    const Vec2 start = addRing(scene, {200.0, 1000.0}, radius).position + Vec2{0.3, -0.5} * radius;
    const int frames = static_cast<int>(std::lround(seconds * fps));
    dragTo(scene.takes.emplace_back(Take{0, 0, {start}}), start + Vec2{speed * frames / fps, 0.0}, frames);
    return length(poseAt(scene, frames + 1).blobs[0].velocity) / speed;
}

Splat splat(double fps, double radius)
{
    const double slowness = std::sqrt(radius / 20.0);
    Scene scene = weightless(8000, 400);
    scene.fps = fps;
    addRing(scene, {1.5 * radius, 200.0}, radius, {-500.0 * slowness, 0.0});
    Simulation simulation(checked(scene));

    Splat result;
    std::vector<double> swings;
    for (int frame = 0; frame < 4.0 * slowness * fps; ++frame) {
        const BlobPose& ring = advance(simulation, 1).blobs[0];
        const Vec2 span = spanOf(ring);
        result.squash = std::max(result.squash, 1.0 - span.x / (2.0 * radius));
        if (ring.velocity.x > 0.0 && ring.position.x > 1.2 * radius)
            swings.push_back(span.x - span.y);
    }
    const double first = std::ranges::max(swings);
    for (std::size_t i = 1; i + 1 < swings.size(); ++i)
        result.wobbles +=
            swings[i] > 0.1 * first && swings[i] > swings[i - 1] && swings[i] >= swings[i + 1] ? 1 : 0;
    return result;
}

Rest comeToRest(const Scene& scene, double seconds)
{
    Simulation simulation(checked(scene));
    const int frames = static_cast<int>(seconds * scene.fps);
    Rest rest;
    Pose marked;
    for (int frame = 1; frame <= frames; ++frame) {
        const Pose before = simulation.pose();
        if (nodeSpeed(before, advance(simulation, 1), scene.fps) >= 2.0)
            rest.settlingTime = frame / scene.fps;
        if (frame == frames * 2 / 3)
            marked = simulation.pose();
    }
    const std::vector<BlobPose>& rings = simulation.pose().blobs;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const double error = std::abs(fullness(rings[i]) - 1.0);
        rest.areaError += error / static_cast<double>(rings.size());
        rest.worstAreaError = std::max(rest.worstAreaError, error);
        rest.creep = std::max(rest.creep, distance(rings[i].position, marked.blobs[i].position));
    }
    return rest;
}

Scene fallingRings(int count, int rows, int seed)
{
    constexpr int cell = 40;
    const int columns = (count + rows - 1) / rows;
    Scene scene{.canvas = {columns * cell, rows * cell}};
    Random random(seed);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 place{(i % columns + 0.5) * cell + random.between(-2.0, 2.0), (row + 0.5) * cell};
        addRing(scene, place, random.between(10.0, 18.0));
    }
    return scene;
}

} // namespace metablobs::test
