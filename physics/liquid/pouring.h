#pragma once

#include "physics/emitters/births.h"
#include "physics/liquid/drop_store.h"

namespace metablobs {

/// Where the `number`th drop of a stream leaves, across a nozzle from -1/2 to 1/2. The golden ratio packs a
/// stream of any width evenly.
double placeInNozzle(std::int64_t number);

/// Adds an emitter's births of one frame as drops. Drops cannot overlap as particles do, so a stream is as
/// wide as its rate needs, and a burst starts as a ball.
void pourBirths(DropStore& drops, const Scene& scene, const Emitter& emitter, std::span<const Birth> births);

} // namespace metablobs
