#pragma once

#include "physics/cast.h"
#include "physics/space.h"

#include <map>

namespace metablobs {

/// Joins rings that have touched for long enough.
class Merger {
public:
    /// `neighbours` are from the step just taken, and must not be used afterwards.
    void advance(Cast& cast, Space& space, const World& world, std::span<const BodyPair> neighbours,
                 double seconds);

private:
    std::map<std::pair<BlobId, BlobId>, double> m_contactTimes;
};

} // namespace metablobs
