#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// Takes the tremor of the hand out of a take. Its ends stay where they are.
void smoothTake(Take& take, double fps);

/// Few keys whose path is within `tolerance` of each point of `path` at that point's frame, from `start` on.
std::vector<Key> fitKeys(std::span<const Vec2> path, int start, double tolerance);

/// Replaces a take by keys on its blob's position. `held` is where the blob is at the take's first frame.
/// Throws Error for a take of a piece that is not in the scene.
void turnTakeIntoKeys(Scene& scene, std::size_t index, Vec2 held);

} // namespace metablobs
