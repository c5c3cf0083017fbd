#include "core/scene/timeline.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/param/param.h"

#include <algorithm>
#include <set>

namespace metablobs {
namespace {

void describeStretch(ParamVisitor& visitor, FrameRange& frames, LoopMode& loop)
{
    visitor.integer(frames.first, {.key = "first",
                                   .max = limits::frame,
                                   .sliderMax = 600,
                                   .help = "The first frame that is played and exported."});
    visitor.integer(frames.last, {.key = "last",
                                  .max = limits::frame,
                                  .sliderMax = 600,
                                  .help = "The last frame that is played and exported."});
    visitor.choice(loop, {"open", "closed", "ping_pong", "once"},
                   {.key = "loop",
                    .help = "Open repeats as it is, closed blends its end into its start, ping-pong plays "
                            "there and back, and once stops on the last frame."});
}

void checkOrder(const std::string& place, FrameRange frames)
{
    if (frames.last < frames.first)
        throw Error(place, "frame " + std::to_string(frames.last) + " comes before the first frame, "
                               + std::to_string(frames.first));
}

} // namespace

const NamedRange* findRange(const Timeline& timeline, std::string_view name)
{
    const auto found = std::ranges::find(timeline.ranges, name, &NamedRange::name);
    return found == timeline.ranges.end() ? nullptr : &*found;
}

std::vector<int> freshStarts(const Timeline& timeline)
{
    std::set<int> starts;
    for (const NamedRange& range : timeline.ranges) {
        if (range.fresh && range.frames.first > 0)
            starts.insert(range.frames.first);
    }
    return {starts.begin(), starts.end()};
}

FrameRange runAround(const Timeline& timeline, int frame)
{
    FrameRange run{0, limits::frame};
    for (const NamedRange& range : timeline.ranges) {
        if (range.fresh && range.frames.first <= frame)
            run.first = std::max(run.first, range.frames.first);
        else if (range.fresh)
            run.last = std::min(run.last, range.frames.first - 1);
    }
    return run;
}

void describe(ParamVisitor& visitor, NamedRange& range)
{
    visitor.text(range.name, {.key = "name", .help = "The name of its animation in a sprite sheet."});
    describeStretch(visitor, range.frames, range.loop);
    visitor.toggle(
        range.fresh,
        {.key = "fresh",
         .help = "Puts the blobs back as at the scene's start on its first frame. The frame count goes on."});
}

void describe(ParamVisitor& visitor, Timeline& timeline)
{
    describeStretch(visitor, timeline.frames, timeline.loop);
    visitor.toggle(timeline.solidLoops,
                   {.key = "solid_loops",
                    .advanced = true,
                    .help = "Never fades a blob. Without it, a short range that the preset closes fades "
                            "merged rings for up to a second, as in 1.0."});
    visitor.list(timeline.ranges, {.key = "ranges",
                                   .role = Role::OwnEditor,
                                   .help = "Parts of the motion with names, such as idle and jump."});
}

void checkRules(const Timeline& timeline)
{
    checkOrder("last", timeline.frames);
    for (std::size_t i = 0; i < timeline.ranges.size(); ++i) {
        const NamedRange& range = timeline.ranges[i];
        const std::string place = "ranges." + std::to_string(i);
        checkOrder(place + ".last", range.frames);
        if (range.name.empty())
            throw Error(place + ".name", "a range needs a name");
        if (findRange(timeline, range.name) != &range)
            throw Error(place + ".name", "there is already a range called \"" + range.name + "\"");
    }
}

} // namespace metablobs
