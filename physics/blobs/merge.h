#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/space.h"

#include <map>

namespace metablobs {

/// Joins rings that have touched for long enough.
class Merger {
public:
    /// `neighbours` are from the step just taken, and must not be used afterwards.
    void advance(LiveBlobs& liveBlobs, Space& space, const World& world, std::span<const BodyPair> neighbours,
                 double seconds);

private:
    std::map<std::pair<BlobId, BlobId>, double> m_contactTimes;
};

} // namespace metablobs
