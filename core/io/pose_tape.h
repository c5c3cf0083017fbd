#pragma once

#include "core/clip/loop.h"

namespace metablobs {

/// `readLooped` for a clip that is simulated as it is read, and can go back only by starting again. A loop's
/// poses are simulated once and kept in a temporary file, so time grows with its length and memory does not.
/// Its reader throws Error when that file cannot be written.
PoseReader readTaped(const Scene& scene, const Clip& clip, const Passage& passage,
                     const LoopWarning& warn = {});

} // namespace metablobs
