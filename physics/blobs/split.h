#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/space.h"

namespace metablobs {

/// Cuts in two each ring that the stroke runs most of the way through, unless a piece would be too small.
void cutRings(LiveBlobs& liveBlobs, Space& space, const Cut& cut);

/// Halves the rings that are too large or stretched too far, across their long axes.
void splitStrainedRings(LiveBlobs& liveBlobs, Space& space, const World& world);

} // namespace metablobs
