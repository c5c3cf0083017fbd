#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace metablobs {

/// The most particles that any frame of the scene has, if each lives its longest. Keys are heeded.
double mostLiveParticles(const Scene& scene);

/// From the first frame of the emitter at that place to the one after its last particle has gone. None if it
/// never stops.
std::optional<FrameRange> framesToPlayOut(const Scene& scene, std::size_t place);

} // namespace metablobs
