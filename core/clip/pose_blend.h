#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace metablobs {

/// Finds blobs by id, at once when they are asked for in the order of the pose.
class BlobFinder {
public:
    explicit BlobFinder(const Pose& pose) : m_blobs(pose.blobs) {}

    /// Null when there is none, or only scenery.
    const BlobPose* find(BlobId id);

private:
    const std::vector<BlobPose>& m_blobs;
    std::size_t m_next = 0;
};

/// Blends one run of poses into another, step by step, so that no blob jumps on the way.
///
/// How two blobs correspond must not change in mid-blend, so every pair of poses is first observed, in
/// order. A ring that is the same body throughout moves, turns and deforms from one pose to the other, and
/// carries its riders. One that differs by an earlier merge or split changes outline without turning. A
/// blob that merges or splits during the blend, or is ever missing from either run, fades instead.
class PoseBlend {
public:
    explicit PoseBlend(const Scene& scene);

    void observe(int step, const Pose& from, const Pose& to);

    /// `share` is 0 for `from` and 1 for `to`. A share a little outside that carries the motion on.
    void blend(int step, const Pose& from, const Pose& to, double share, Pose& result) const;

private:
    enum class Kinship { SameBody, Reshaped, Unpaired };

    /// The angle between two rings is known only up to whole turns, which are counted while observing.
    struct Winding {
        int step = 0;
        int turns = 0;
    };

    using Build = std::pair<double, std::size_t>; ///< a ring's radius at rest, and its nodes
    using Builds = std::pair<Build, Build>;

    struct Pairing {
        Kinship kinship = Kinship::SameBody;
        int sightings = 0;
        Builds builds;
        double angle = 0.0; ///< at the last step observed, with its whole turns
        std::vector<Winding> windings;
    };

    Kinship kinshipOf(BlobId id) const;
    double angleBetween(int step, const BlobPose& from, const BlobPose& to) const;
    void carryRider(int step, const Pose& from, const Pose& to, double share, BlobPose& rider) const;

    std::unordered_map<BlobId, BlobId> m_hosts; ///< by rider
    std::unordered_map<BlobId, Pairing> m_pairings;
    int m_observations = 0;
};

} // namespace metablobs
