#pragma once

#include "core/base/clock.h"

#include <string>
#include <string_view>
#include <vector>

namespace metablobs {

class ParamVisitor;

enum class LoopMode {
    Open, ///< repeats as it is
    Closed,
    PingPong,
    Once, ///< as it is, and stops on its last frame
};

/// A part of the motion with a name, such as "idle" or "jump".
struct NamedRange {
    std::string name;
    FrameRange frames;
    LoopMode loop = LoopMode::Open;
    bool fresh = false; ///< at its first frame the simulation is the scene's start again

    bool operator==(const NamedRange&) const = default;
};

struct Timeline {
    FrameRange frames{0, 179}; ///< the in and out points
    LoopMode loop = LoopMode::Open;
    std::vector<NamedRange> ranges;
    bool solidLoops = false;

    bool operator==(const Timeline&) const = default;
};

/// Null when there is none.
const NamedRange* findRange(const Timeline& timeline, std::string_view name);

/// The frames after 0 at which the simulation starts again, rising and each once.
std::vector<int> freshStarts(const Timeline& timeline);

/// The unbroken motion that `frame` is part of: from the last fresh start, or 0, to the frame before the
/// next.
FrameRange runAround(const Timeline& timeline, int frame);

void describe(ParamVisitor& visitor, NamedRange& range);
void describe(ParamVisitor& visitor, Timeline& timeline);

/// Throws Error, with a key path below `timeline`, for a range that runs backwards or a repeated name.
void checkRules(const Timeline& timeline);

} // namespace metablobs
