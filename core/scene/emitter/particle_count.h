#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// No frame of the scene has more live particles than this. It takes each to live its longest.
double mostLiveParticles(const Scene& scene);

} // namespace metablobs
