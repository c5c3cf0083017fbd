#include "core/clip/loop.h"

#include <algorithm>
#include <limits>

namespace metablobs {
namespace {

constexpr double lookAhead = 0.1; // seconds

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

double differenceOf(const BlobTraits& blob, const BlobTraits& twin)
{
    return distance(blob.position, twin.position) + distance(blob.heading, twin.heading)
           + distance(blob.squash, twin.squash) + std::abs(blob.radius - twin.radius);
}

double mismatchById(std::span<const BlobTraits> some, std::span<const BlobTraits> others)
{
    constexpr double absenceCost = 4.0; // radii
    double total = 0.0;
    while (!some.empty() || !others.empty()) {
        if (some.empty() || (!others.empty() && others.front().id < some.front().id))
            std::swap(some, others);
        const BlobTraits& blob = some.front();
        some = some.subspan(1);
        if (others.empty() || others.front().id != blob.id) {
            total += absenceCost * blob.radius;
            continue;
        }
        const BlobTraits& twin = others.front();
        others = others.subspan(1);
        total += differenceOf(blob, twin);
    }
    return total;
}

/// Where blobs come and go, ids mean nothing: each counts its distance from the likest of the others.
double mismatchByPlace(std::span<const BlobTraits> some, std::span<const BlobTraits> others)
{
    constexpr double absenceCost = 8.0; // radii
    double total = 0.0;
    for (int side = 0; side < 2; ++side, std::swap(some, others)) {
        for (const BlobTraits& blob : some) {
            double least = absenceCost * blob.radius;
            for (const BlobTraits& other : others)
                least = std::min(least, differenceOf(blob, other));
            total += least;
        }
    }
    return total;
}

using FrameTraits = std::vector<BlobTraits>;

/// A crowd is too slow to compare every way.
bool suitsMatchingByPlace(std::span<const FrameTraits> starts, std::span<const FrameTraits> sequels)
{
    constexpr std::size_t crowd = 48;
    bool changes = false;
    for (const std::span<const FrameTraits> frames : {starts, sequels}) {
        for (const FrameTraits& traits : frames) {
            if (traits.size() > crowd)
                return false;
            changes =
                changes || !std::ranges::equal(traits, starts.front(), {}, &BlobTraits::id, &BlobTraits::id);
        }
    }
    return changes;
}

/// What would follow the last frame of a clip.
FrameTraits movedOn(FrameTraits traits, double fps)
{
    for (BlobTraits& blob : traits)
        blob.position += blob.heading / (lookAhead * fps);
    return traits;
}

} // namespace

LoopPointRules loopPointRules(const Scene& scene, FrameRange around, bool keepLength)
{
    const auto beginsIt = [&](const NamedRange& range) {
        return range.fresh && range.frames.first == around.first;
    };
    return {.firstFrame = runAround(scene.timeline, around.first).first,
            .keepStart = std::ranges::any_of(scene.timeline.ranges, beginsIt),
            .keepLength = keepLength,
            .fps = scene.fps,
            .lastOfClip = lastOfClip(scene.timeline, around)};
}

int loopLeeway(FrameRange around, bool keepLength)
{
    // With the length fixed there are far fewer ranges to try, so they may lie farther off.
    return keepLength ? std::min(around.count() / 2, 600) : std::min(around.count() / 4, 60);
}

FrameRange findLoopPoints(const Clip& clip, FrameRange around, int lastFrame, const LoopPointRules& rules)
{
    constexpr double strayingCost = 1e-3; // pixels a frame: of two equal matches, the nearer wins
    const int leeway = loopLeeway(around, rules.keepLength);
    const FrameRange firsts = rules.keepStart ? FrameRange{around.first, around.first}
                                              : FrameRange{std::max(rules.firstFrame, around.first - leeway),
                                                           std::min(around.first + leeway, lastFrame)};
    const FrameRange lasts{around.last - leeway, std::min({around.last + leeway, lastFrame - 1,
                                                           rules.lastOfClip.value_or(lastFrame)})};
    const PoseReader read = clip();

    // A loop is seamless when the frame after its last is its first again.
    std::vector<FrameTraits> starts;
    std::vector<FrameTraits> sequels;
    for (int first = firsts.first; first <= firsts.last; ++first)
        starts.push_back(traitsOf(read(first)));
    for (int last = lasts.first; last <= lasts.last; ++last)
        sequels.push_back(last == rules.lastOfClip ? movedOn(traitsOf(read(last)), rules.fps)
                                                   : traitsOf(read(last + 1)));
    const auto mismatch =
        !starts.empty() && suitsMatchingByPlace(starts, sequels) ? mismatchByPlace : mismatchById;

    FrameRange best = around;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int last = lasts.first; last <= lasts.last; ++last) {
        for (int first = firsts.first; first <= firsts.last; ++first) {
            if (rules.keepLength && last - first + 1 != around.count())
                continue;
            const double cost =
                mismatch(starts[first - firsts.first], sequels[last - lasts.first])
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
