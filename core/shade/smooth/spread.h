#pragma once

#include "core/base/argb.h"
#include "core/base/plane.h"

namespace metablobs {

constexpr int spreadReach = 4; ///< pixels

/// Gives the pixels that are 0 the colour of a visible one within `spreadReach` along each axis, and leaves
/// them clear. Video codecs and texture filters mix those colours into the edge.
void spreadUnderClear(Plane<Argb> pixels);

} // namespace metablobs
