#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/separation.h"
#include "physics/collision/solid_figure.h"

namespace metablobs {

/// Wakes the blobs that are held, pushed by liquid, drawn to a pin, or pulled otherwise than they were.
void wakeDisturbed(LiveBlobs& liveBlobs, Vec2 gravity);

/// Wakes the bodies that are near a solid stencil which has come, gone or moved.
void wakeNearChanges(std::span<Body* const> bodies, std::span<const SolidFigure> before,
                     std::span<const SolidFigure> after);

/// Wakes the bodies that one which is awake may touch.
void wakeNeighbours(std::span<const BodyPair> neighbours);

/// Lets `seconds` pass, and puts to rest each group of neighbours that have all settled.
void restSettled(std::span<Body* const> bodies, std::span<const BodyPair> neighbours, double drag,
                 double seconds);

} // namespace metablobs
