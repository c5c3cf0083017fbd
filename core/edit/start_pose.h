#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs {

/// Makes `pose` the scene's frame 0. Takes and cuts belong to the old start, and are removed. A blob with
/// a life, or with keys on its place or size, stays as it is.
void useAsStart(Scene& scene, const Pose& pose);

} // namespace metablobs
