#include "tests/core/field/sample_blobs.h"

namespace metablobs::test {

Scene sceneWithCurves(int width, int height)
{
    Scene scene;
    scene.canvas = {width, height};
    scene.falloffs = {
        {.name = "drawn", .points = {{0, 1}, {0.2, 0.72}, {0.42, 0.3}, {0.6, 0.38}, {0.8, 0.1}, {1, 0}}},
        {.name = "cliff", .points = {{0, 1}, {0.48, 0.85}, {0.52, 0.2}, {1, 0}}},
        {.name = "wave", .formula = "1.5 * cos(9 * t) * (1 - t)"},
    };
    return scene;
}

BlobPose pointAt(Vec2 position, double radius, const Emission& emission)
{
    return {.kind = BlobKind::Point, .position = position, .radius = radius, .emission = emission};
}

BlobPose ringAt(Vec2 position, double radius, const Emission& emission)
{
    constexpr int nodes = 16;
    BlobPose ring{.position = position, .radius = radius, .emission = emission};
    for (int i = 0; i < nodes; ++i)
        ring.nodes.push_back(position + rotated({radius, 0.0}, 2.0 * M_PI * i / nodes));
    return ring;
}

BlobPose wobbled(BlobPose ring, Random& random, double jitter)
{
    const double twoLobes = random.between(0.0, 2.0 * M_PI);
    const double threeLobes = random.between(0.0, 2.0 * M_PI);
    for (Vec2& node : ring.nodes) {
        const Vec2 spoke = node - ring.position;
        const double angle = std::atan2(spoke.y, spoke.x);
        node += spoke
                * (0.15 * std::sin(2.0 * angle + twoLobes) + 0.1 * std::sin(3.0 * angle + threeLobes)
                   + random.between(-jitter, jitter));
    }
    return ring;
}

Vec2 anywhere(const Canvas& canvas, Random& random, double beyond)
{
    return {random.between(-beyond, canvas.width + beyond), random.between(-beyond, canvas.height + beyond)};
}

} // namespace metablobs::test
