#pragma once

#include "core/field/block.h"
#include "core/field/sources.h"

namespace metablobs {

/// The error that the points of one block may trade for speed, between them.
struct DiscAllowance {
    double levels = 0.0;
    bool onlyAdds = false; ///< nothing subtracts from the block, so an error past level 255 cannot show
};

/// Sets a block to the sum of the blobs. `reaching` holds the indices in `sources.boxes()` of those whose
/// boxes meet the block.
void sumBlobs(Block& block, const Sources& sources, std::span<const int> reaching, DiscAllowance allowance);

} // namespace metablobs
