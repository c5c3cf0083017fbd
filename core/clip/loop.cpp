#include "core/clip/loop.h"

#include "core/clip/closed_loop.h"

namespace metablobs {
namespace {

std::string flawText(const LoopReport& report)
{
    return "no good loop exists for frames " + std::to_string(report.frames.first) + " to "
           + std::to_string(report.frames.last)
           + (report.flaw == LoopReport::Flaw::Slows ? ": the best one slows down" : ": the best one hurries")
           + " where its ends meet; try other loop points, a longer range, or ping-pong";
}

} // namespace

PoseReader readLooped(const Scene& scene, const Clip& clip, const Passage& passage, const LoopWarning& warn)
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
    if (warn && search.report().flaw != LoopReport::Flaw::None)
        warn(flawText(search.report()));
    return search.open(scene);
}

} // namespace metablobs
