#include "core/clip/passage.h"

#include <algorithm>

namespace metablobs {
namespace {

int keptFrames(const Passage& passage)
{
    return (passage.frames.count() - 1) / passage.every + 1;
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

int lastOfClip(const Timeline& timeline, FrameRange frames)
{
    const bool fresh = std::ranges::any_of(timeline.ranges, [&](const NamedRange& range) {
        return range.fresh && range.frames.contains(frames.first);
    });
    int last = runAround(timeline, frames.last).last;
    for (const NamedRange& range : timeline.ranges) {
        if (fresh && range.frames.first > frames.last)
            last = std::min(last, range.frames.first - 1);
    }
    return last;
}

PoseReader readInLap(const Passage& passage, PoseReader byStep)
{
    const FrameRange lap{passage.frames.first, passage.frameAt(passage.count()) - 1};
    return [byStep = std::move(byStep), passage, lap, pose = Pose{}](int frame) mutable -> const Pose& {
        const int step = std::clamp((frame - lap.first) / passage.every, 0, passage.count() - 1);
        pose = byStep(step);
        pose.clock = {passage.frameAt(step), lap};
        return pose;
    };
}

} // namespace metablobs
