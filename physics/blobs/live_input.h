#pragma once

#include "core/scene/take.h"

#include <optional>

namespace metablobs {

/// What a live pointer does at the frame being stepped to. Recording it gives a Take or a Cut, and
/// replaying that, after the scene's other takes and cuts, gives the same poses bit for bit.
struct LiveInput {
    struct Hand {
        BlobId blob = 0;
        Vec2 at;
        TakeAction action = TakeAction::Throw;
        int liquid = 0;
    };

    std::optional<Hand> hand; ///< grips on the first step that has it, and lets go on the first without
    std::vector<Cut> cuts;    ///< their `frame` is ignored
};

} // namespace metablobs
