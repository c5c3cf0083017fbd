#include "core/clip/loop.h"

#include "core/clip/closed_loop.h"

#include <algorithm>
#include <limits>
#include <memory>

namespace metablobs {
namespace {

/// What must agree for a blob to look the same, and to be about to do the same. All are in pixels.
struct BlobTraits {
    BlobId id = 0;
    Vec2 position;
    Vec2 heading;
    Vec2 squash; ///< how far, and which way, a ring is from round; the order of its nodes has no say
    double radius = 0.0;
};

/// By rising id.
std::vector<BlobTraits> traitsOf(const Pose& pose)
{
    constexpr double lookAhead = 0.1; // seconds
    std::vector<BlobTraits> traits;
    for (const BlobPose& blob : pose.blobs) {
        if (blob.scenery)
            continue;
        Vec2 squash;
        for (const Vec2 node : blob.nodes) {
            const Vec2 arm = node - blob.position;
            squash += Vec2{arm.x * arm.x - arm.y * arm.y, 2.0 * arm.x * arm.y}
                      / (blob.radius * static_cast<double>(blob.nodes.size()));
        }
        traits.push_back({blob.id, blob.position, blob.velocity * lookAhead, squash, blob.radius});
    }
    std::ranges::sort(traits, {}, &BlobTraits::id);
    return traits;
}

double mismatchBetween(std::span<const BlobTraits> some, std::span<const BlobTraits> others)
{
    constexpr double fadingCost = 4.0; // radii
    double total = 0.0;
    while (!some.empty() || !others.empty()) {
        if (some.empty() || (!others.empty() && others.front().id < some.front().id))
            std::swap(some, others);
        const BlobTraits& blob = some.front();
        some = some.subspan(1);
        if (others.empty() || others.front().id != blob.id) {
            total += fadingCost * blob.radius;
            continue;
        }
        const BlobTraits& twin = others.front();
        others = others.subspan(1);
        total += distance(blob.position, twin.position) + distance(blob.heading, twin.heading)
                 + distance(blob.squash, twin.squash) + std::abs(blob.radius - twin.radius);
    }
    return total;
}

} // namespace

PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage)
{
    if (!passage.isLoop() || passage.count() == 1)
        return clip();
    if (passage.loop == LoopMode::PingPong)
        return readInLap(passage, [passage, read = clip()](int step) -> const Pose& {
            return read(passage.sourceOf(passage.frameAt(step)));
        });
    LoopSearch search(scene, clip, passage);
    while (!search.isDone())
        search.advance();
    return search.open();
}

FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame)
{
    constexpr int farthest = 60;
    constexpr double strayingCost = 1e-3; // pixels a frame: of two equal matches, the nearer wins
    const int leeway = std::min(around.count() / 4, farthest);
    const int earliest = std::max(0, around.first - leeway);
    const PoseReader read = clip();

    std::vector<std::vector<BlobTraits>> starts;
    for (int frame = earliest; frame <= std::min(around.first + leeway, lastFrame); ++frame)
        starts.push_back(traitsOf(read(frame)));

    // A loop is seamless when the frame after its last is its first again.
    FrameRange best = around;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int last = around.last - leeway; last <= around.last + leeway && last < lastFrame; ++last) {
        const std::vector<BlobTraits> next = traitsOf(read(last + 1));
        for (int first = earliest; first < earliest + std::ssize(starts); ++first) {
            const double cost =
                mismatchBetween(starts[first - earliest], next)
                + strayingCost * (std::abs(first - around.first) + std::abs(last - around.last));
            if (cost < leastCost) {
                leastCost = cost;
                best = {first, last};
            }
        }
    }
    return best;
}

} // namespace metablobs
