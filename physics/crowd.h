#pragma once

#include "physics/body.h"

namespace metablobs {

/// Decides which bodies are solid. Contacts grow with the square of the number of bodies on one spot, so
/// where there are more than could ever lie apart, the surplus pass through the others until there is room.
/// Bodies that are solid already come first.
void thinCrowd(std::span<Body* const> bodies, const Extent& room);

} // namespace metablobs
