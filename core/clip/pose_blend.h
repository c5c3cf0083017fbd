#pragma once

#include "core/clip/blob_blend.h"

namespace metablobs {

/// Blends one run of poses into another with the same blobs, step by step. A ring moves, turns and deforms
/// from one pose to the other, and carries its riders.
class PoseBlend {
public:
    explicit PoseBlend(const Scene& scene) : m_hosts(hostsOfRiders(scene)) {}

    /// Every pair of poses is first observed, in order. False when their blobs differ, and cannot be blended.
    bool observe(int step, const Pose& from, const Pose& to);

    /// `share` is 0 for `from` and 1 for `to`. A share a little outside that carries the motion on.
    void blend(int step, const Pose& from, const Pose& to, double share, TintMixing mixing,
               Pose& result) const;

    /// The parts of those that concern one blob. The last two finish what `blendScalars` gave.
    void observeBlob(int step, const BlobPose& from, const BlobPose& to);
    void turnRing(int step, const BlobPose& from, const BlobPose& to, double share, BlobPose& ring) const;
    void carryRider(int step, const Pose& from, const Pose& to, double share, BlobPose& rider) const;

private:
    /// The angle between two rings is known only up to whole turns, which are counted while observing.
    struct Winding {
        int step = 0;
        int turns = 0;
    };

    struct Turning {
        double angle = 0.0; ///< at the last step observed, with its whole turns
        std::vector<Winding> windings;
    };

    double angleBetween(int step, const BlobPose& from, const BlobPose& to) const;

    RiderHosts m_hosts;
    std::unordered_map<BlobId, Turning> m_turnings;
};

} // namespace metablobs
