#pragma once

#include "physics/bodies/body.h"

namespace metablobs {

/// Each body's acceleration toward the others. It falls off as 1 / distance, as gravity does in a plane,
/// and is `strength` between two equal blobs that touch.
std::vector<Vec2> attractions(std::span<Body* const> bodies, double strength);

} // namespace metablobs
