#pragma once

#include "physics/cast.h"
#include "physics/space.h"

namespace metablobs {

/// Brings the cast in line with `scene`, as Simulation::retune describes. A scene starts the same way, from
/// an empty cast. The scene that the cast last followed must still exist, and this one must last as long.
void recast(Cast& cast, const Scene& scene, Space& space, Moment now);

} // namespace metablobs
