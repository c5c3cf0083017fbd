#include "core/clip/bridge_plans.h"

#include "core/clip/blend_bridge.h"
#include "core/clip/glide_bridge.h"
#include "core/clip/matching.h"

#include <algorithm>

namespace metablobs {
namespace {

/// A preset that was saved with this range closed keeps the brief fade that release 1.0 gave it.
bool keepsReleasedFade(const LoopSteps& steps, int length)
{
    const Scene& scene = steps.scene();
    const Timeline& timeline = scene.timeline;
    const auto closesIt = [&](const auto& range) {
        return range.frames == steps.passage().frames && range.loop == LoopMode::Closed;
    };
    const bool remakesRings = scene.world.merge || scene.world.split || !scene.cuts.empty();
    const bool timed = !scene.tracks.empty() || std::ranges::any_of(scene.blobs, [](const Blob& blob) {
        return blob.life != Life{};
    });
    return !timeline.solidLoops && remakesRings && !timed && length * steps.stepSeconds() <= 1.0
           && (closesIt(timeline) || std::ranges::any_of(timeline.ranges, closesIt));
}

void planBlends(const LoopSteps& steps, std::vector<BridgePlan>& plans)
{
    constexpr int shortest = 3;
    const int count = steps.count();
    for (const int length : {count / 4, count / 2, count}) {
        if (length >= shortest && steps.mayRunOn(length))
            plans.push_back(
                {.kind = BridgeKind::RunOn, .length = length, .fades = keepsReleasedFade(steps, length)});
    }
    for (const int length : {count / 8, count / 4, count / 2, count - count / 4, count}) {
        if (length >= shortest)
            plans.push_back({BridgeKind::Homeward, length});
    }
    plans.push_back({BridgeKind::Straight, count});
}

/// Each length is tried at several places around the seam, but never over the start of a throw. A glide
/// replaces what it covers, so it spares at least half of a motion that someone has directed.
void planGlides(const LoopSteps& steps, bool swerves, std::vector<BridgePlan>& plans)
{
    constexpr double shortestSeconds = 0.25;
    const int places =
        steps.start().blobs.size() > largestGroup ? 1 : 5; // in a crowd, one is as good as another
    const int count = steps.count();
    const int longest = steps.isDirectedUpTo(count - 1) ? std::max(2, count / 2) : count;
    const int shortest =
        std::max(2, std::min(count / 4, static_cast<int>(shortestSeconds / steps.stepSeconds())));
    for (int length = shortest;; length = std::min(longest, length + (length + 2) / 3)) {
        for (int place = 0; place < std::min(places, length); ++place) {
            const int join = length * place / std::min(places, length);
            if (join == 0 || !steps.isDirectedUpTo(join))
                plans.push_back({BridgeKind::Glide, length, join, swerves});
        }
        if (length == longest)
            return;
    }
}

} // namespace

std::vector<BridgePlan> planBridges(const LoopSteps& steps)
{
    std::vector<BridgePlan> plans;
    planBlends(steps, plans);
    planGlides(steps, false, plans);
    planGlides(steps, true, plans);
    return plans;
}

std::unique_ptr<Bridge> buildBridge(BridgePlan plan, GlideRules rules, const LoopSteps& steps)
{
    rules.swerves = plan.swerves;
    if (plan.kind == BridgeKind::Glide)
        return std::make_unique<GlideBridge>(plan.length, plan.join, rules, steps);
    return std::make_unique<BlendBridge>(plan.kind, plan.length, plan.fades, steps);
}

} // namespace metablobs
