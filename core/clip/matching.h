#pragma once

#include "core/clip/blob_blend.h"

#include <span>

namespace metablobs {

/// The most blobs that are matched together. Beyond it, the cubic time would show.
constexpr std::size_t largestGroup = 128;

/// Whether one blob can turn into the other with no jump, and without passing through nothing.
bool canBecome(const BlobPose& blob, const BlobPose& other);

/// Pairs blobs by place, size and colour, so that together they travel least. Gives the place in `to` for
/// each of `from`, or -1. Riders, their rings and scenery pair with themselves, and two different blobs that
/// are over `farthest` apart never pair.
std::vector<int> matchBlobs(std::span<const BlobPose> from, std::span<const BlobPose> to,
                            const RiderHosts& hosts, double farthest);

} // namespace metablobs
