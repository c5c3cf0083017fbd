#pragma once

#include "core/clip/pose_blend.h"

namespace metablobs {

/// A `PoseBlend` that may also take runs whose rings have merged or split, as release 1.0 did: a ring that
/// differs by an earlier merge changes outline, and one that changes meanwhile, or has no partner, fades.
/// It is kept for presets that were saved closed; see `Timeline::solidLoops`.
class FadeBlend {
public:
    FadeBlend(const Scene& scene, bool fades) : m_solid(scene), m_hosts(hostsOfRiders(scene)), m_fades(fades)
    {
    }

    bool takes(const Pose& from, const Pose& to) const { return m_fades || haveSameCast(from, to); }
    bool observe(int step, const Pose& from, const Pose& to);
    void blend(int step, const Pose& from, const Pose& to, double share, TintMixing mixing,
               Pose& result) const;

private:
    enum class Kinship { SameBody, Reshaped, Unpaired };
    using Build = std::pair<double, std::size_t>; ///< a ring's radius at rest, and its nodes

    struct Pairing {
        Kinship kinship = Kinship::SameBody;
        std::pair<Build, Build> builds;
        int sightings = 0;
    };

    Kinship kinshipOf(BlobId id) const;

    PoseBlend m_solid;
    RiderHosts m_hosts;
    bool m_fades;
    std::unordered_map<BlobId, Pairing> m_pairings;
    int m_observations = 0;
};

} // namespace metablobs
