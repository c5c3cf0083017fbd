#include "core/io/export/sheet/sheet_tags.h"

#include <algorithm>

namespace metablobs {

std::vector<SheetTag> sheetTags(const Scene& scene, const ExportPlan& plan)
{
    std::vector<SheetTag> tags;
    const auto add = [&](const std::string& name, FrameRange frames, LoopMode loop) {
        tags.push_back({plan.settings.sheet.tagPrefix + name, frames, loop});
    };
    int next = 0;
    for (const Segment& segment : plan.segments) {
        const int count = plan.stepsOf(segment).count();
        if (!segment.name.empty() && count > 0)
            add(segment.name, {next, next + count - 1}, segment.passage.loop);
        next += count;
    }
    if (!tags.empty())
        return tags;

    // Frames that were chosen by number take the names of the ranges that they cross.
    const Passage& passage = plan.segments.front().passage;
    const FrameRange written = plan.stepsOf(plan.segments.front());
    for (const NamedRange& range : scene.timeline.ranges) {
        const FrameRange steps = passage.stepsWithin(range.frames);
        const FrameRange frames{std::max(steps.first, written.first) - written.first,
                                std::min(steps.last, written.last) - written.first};
        if (frames.count() <= 0 || passage.loop == LoopMode::PingPong)
            continue;
        if (range.loop == LoopMode::Once || plan.settings.loop == ExportLoop::Once)
            add(range.name, frames, LoopMode::Once);
        else // only the whole passage has been closed
            add(range.name, frames,
                passage.loop == LoopMode::Closed && frames.count() == passage.count() ? LoopMode::Closed
                                                                                      : LoopMode::Open);
    }
    if (tags.empty())
        add("all", {0, plan.frameCount - 1}, passage.loop);
    return tags;
}

} // namespace metablobs
