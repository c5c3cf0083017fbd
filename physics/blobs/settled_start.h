#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/space.h"

#include <stop_token>

namespace metablobs {

/// Lets the rings that stand still on a wall or an obstacle sag where they are, in steps of `seconds`.
/// To be called before any body has moved. Throws Cancelled once `stop` is requested.
void settleStandingRings(LiveBlobs& liveBlobs, Space& space, const Scene& scene, double seconds,
                         const std::stop_token& stop);

} // namespace metablobs
