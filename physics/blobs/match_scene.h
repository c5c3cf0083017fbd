#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/space.h"

namespace metablobs {

/// Brings the live blobs in line with a scene, as Simulation::retune describes. A scene starts the same way,
/// from none, and so are blobs born and removed when they die. The scene that they last followed must still
/// exist, and this one must last as long.
void matchScene(LiveBlobs& liveBlobs, const KeyedScene& keyed, Space& space, Moment now);

} // namespace metablobs
