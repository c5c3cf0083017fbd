#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// What the pointer has done since recording began.
struct Recorded {
    int serial = 0; ///< tells one recording from the next
    std::vector<Take> takes;
    std::vector<Cut> cuts;
};

/// Adds the takes and cuts, and moves the out point so that `lastFrame` is included.
void addRecording(Scene& scene, const Recorded& recorded, int lastFrame);

} // namespace metablobs
