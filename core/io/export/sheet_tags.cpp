#include "core/io/export/sheet_tags.h"

#include <algorithm>

namespace metablobs {

std::vector<SheetTag> sheetTags(const Scene& scene, const ExportPlan& plan)
{
    std::vector<SheetTag> tags;
    int cell = 0;
    for (const Segment& segment : plan.segments) {
        const int count = plan.stepsOf(segment).count();
        if (!segment.name.empty() && count > 0)
            tags.push_back({segment.name, {cell, cell + count - 1}, segment.passage.loop == LoopMode::Once});
        cell += count;
    }
    if (!tags.empty())
        return tags;

    // Frames that were chosen by number take the names of the ranges that they cross.
    const Segment& segment = plan.segments.front();
    const FrameRange written = plan.stepsOf(segment);
    for (const NamedRange& range : scene.timeline.ranges) {
        const FrameRange steps = segment.passage.stepsWithin(range.frames);
        const FrameRange cells{std::max(steps.first, written.first) - written.first,
                               std::min(steps.last, written.last) - written.first};
        if (cells.count() > 0 && segment.passage.loop != LoopMode::PingPong)
            tags.push_back(
                {range.name, cells, range.loop == LoopMode::Once || plan.settings.loop == ExportLoop::Once});
    }
    if (tags.empty())
        tags.push_back({"all", {0, plan.frameCount - 1}, plan.playsOnce()});
    return tags;
}

} // namespace metablobs
