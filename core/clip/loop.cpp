#include "core/clip/loop.h"

#include "core/clip/closed_loop.h"

#include <algorithm>
#include <limits>
#include <memory>

namespace metablobs {
namespace {

int keptFrames(const Passage& passage)
{
    return (passage.frames.count() - 1) / passage.every + 1;
}

/// A simulation goes back only by starting again, so the way back is read forward, a block at a time.
class PingPong {
public:
    PingPong(const Clip& clip, const Passage& passage) : m_read(clip()), m_passage(passage) {}

    const Pose& operator()(int step)
    {
        if (step < keptFrames(m_passage))
            return m_read(m_passage.frameAt(step));
        const int source = m_passage.count() - step;
        if (source < m_blockStart || source >= m_blockStart + std::ssize(m_block))
            readBlockUpTo(source);
        return m_block[source - m_blockStart];
    }

private:
    void readBlockUpTo(int last)
    {
        constexpr std::size_t blobsHeld = 40'000;
        constexpr std::size_t posesHeld = 256;
        const std::size_t blobs = m_read(m_passage.frames.first).blobs.size();
        const auto length = static_cast<int>(std::clamp<std::size_t>(blobsHeld / (blobs + 1), 8, posesHeld));
        m_block.clear();
        m_blockStart = std::max(0, last - length + 1);
        for (int step = m_blockStart; step <= last; ++step)
            m_block.push_back(m_read(m_passage.frameAt(step)));
    }

    PoseReader m_read;
    Passage m_passage;
    std::vector<Pose> m_block;
    int m_blockStart = 0;
};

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

int Passage::count() const
{
    const int kept = keptFrames(*this);
    return loop == LoopMode::PingPong && kept > 2 ? 2 * kept - 2 : kept;
}

FrameRange Passage::stepsWithin(FrameRange range) const
{
    const auto stepsBefore = [this](int frame) {
        return std::clamp((frame - frames.first + every - 1) / every, 0, count());
    };
    return {stepsBefore(range.first), stepsBefore(range.last + 1) - 1};
}

int Passage::sourceOf(int frame) const
{
    const int step = (frame - frames.first) / every;
    return step < keptFrames(*this) ? frame : frameAt(count() - step);
}

PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage)
{
    if (passage.loop == LoopMode::Open || passage.count() == 1)
        return clip();
    const PoseReader byStep =
        passage.loop == LoopMode::Closed ? closeLoop(scene, clip, passage) : PingPong(clip, passage);
    const FrameRange lap{passage.frames.first, passage.frameAt(passage.count()) - 1};
    return [byStep, passage, lap, pose = Pose{}](int frame) mutable -> const Pose& {
        const int step = std::clamp((frame - lap.first) / passage.every, 0, passage.count() - 1);
        pose.blobs = byStep(step).blobs;
        pose.clock = {passage.frameAt(step), lap};
        return pose;
    };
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
