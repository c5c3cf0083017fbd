#pragma once

#include "core/field/block.h"
#include "core/field/sources.h"

namespace metablobs {

/// What the reader of a block cannot tell, and the sum may therefore trade for speed.
struct Leeway {
    double discLevels = 0.0; ///< of error, for all of the block's round points together
    bool onlyAdds = false;   ///< nothing subtracts from the block, so an error past level 255 cannot show
    bool clamped = false;    ///< levels past 255 are read as 255
};

/// Sets a block to the sum of the blobs. `reaching` holds the indices in `sources.boxes()` of those whose
/// boxes meet the block.
void sumBlobs(Block& block, const Sources& sources, std::span<const int> reaching, Leeway leeway);

} // namespace metablobs
