#pragma once

#include "core/field/block.h"
#include "core/field/sources.h"

namespace metablobs {

/// Clears a block and adds the blobs, each through the fastest kernel that the block's allowance pays for.
/// `reaching` holds the indices in `sources.boxes()` of those whose boxes meet the block.
void sumBlobs(Block& block, const Sources& sources, std::span<const int> reaching);

} // namespace metablobs
