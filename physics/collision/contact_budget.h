#pragma once

#include "physics/bodies/body.h"

namespace metablobs {

/// Decides which bodies are solid, given how many contacts Box2D now has. Contacts grow with the square of
/// the number of bodies on one spot, so a crowd turns solid a few at a time, and only while the contacts
/// stay affordable. The rest pass through other blobs, but not through walls or obstacles.
void keepContactBudget(std::span<Body* const> bodies, int contacts);

} // namespace metablobs
