#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <memory>
#include <stop_token>

namespace metablobs {

/// The scene's motion, simulated as it is read, so that memory does not grow with its length.
/// A reader starts again, from frame 0 or a fresh start, to go back, and throws Cancelled once `stop` is
/// requested.
Clip replay(std::shared_ptr<const Scene> scene, std::stop_token stop = {});

} // namespace metablobs
