#pragma once

#include "core/clip/territory.h"

namespace metablobs {

/// The way of one blob's centre, which leaves and arrives with the blob's own velocities.
class GlidePath {
public:
    GlidePath() = default;

    /// The most direct way.
    GlidePath(const BlobPose& from, const BlobPose& to, double seconds);

    /// A blob that has to turn back, or has time to spare, would all but stop. This bends its way to the
    /// side that lets it keep going best.
    void swerve(BlobKind kind, const Territory& territory);

    Vec2 at(double share) const;

private:
    double steadiness(BlobKind kind, const Territory& territory) const;

    Vec2 m_from;
    Vec2 m_to;
    Vec2 m_runOut; ///< how far the first velocity would go in the whole time
    Vec2 m_runIn;
    Vec2 m_bulge; ///< halfway
    double m_room = 1.0;
};

} // namespace metablobs
