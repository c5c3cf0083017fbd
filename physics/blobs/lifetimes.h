#pragma once

#include "physics/blobs/lineage.h"

namespace metablobs {

/// The share of its size that a blob has at `frame`, and 0 while it does not exist. A rider goes with its
/// ring.
double growthAt(const Blob& blob, const BlobIndex& blobs, int frame);

/// A merged ring lives as long as any of its parts does. Parts that `blobs` lacks do not count.
double growthAt(const Lineage& lineage, const BlobIndex& blobs, int frame);

/// The frames that have a blob which the frame before lacks, or lack one that it has, in rising order.
std::vector<int> birthsAndDeaths(const Scene& scene);

} // namespace metablobs
