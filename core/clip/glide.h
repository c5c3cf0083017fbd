#pragma once

#include "core/clip/blob_blend.h"
#include "core/clip/glide_end.h"
#include "core/clip/glide_path.h"

namespace metablobs {

struct GlideRules {
    double seconds = 0.0;
    double farthest = 0.0; ///< that one blob may travel to become another
    bool swerves = false;
    Territory territory;
};

/// Takes whole, solid blobs from one pose to any other. Each leaves and arrives with its own velocity, and
/// becomes the blob that matches it in place and size. A spare one flows into a neighbour, or out of one,
/// and shrinks to nothing; none dims.
class Glide {
public:
    Glide(const Scene& scene, const Pose& from, const Pose& to, const GlideRules& rules);

    /// The blobs at `share` of the way. They are the same ones, in the same order, at every share.
    void place(double share, Pose& pose) const;

    /// The same with what measuring does not need: true velocities, second colours, and merges that are still
    /// showing.
    void draw(double share, Pose& pose) const;

private:
    enum class Fate { Stays, Goes, Comes };

    /// One blob's way across. Both ends have as many nodes.
    struct Strand {
        BlobId id = 0;
        BlobPose from;
        BlobPose to;
        Fate fate = Fate::Stays;
        double turn = 0.0;
        GlidePath path;
        std::optional<std::size_t> host; ///< of a rider

        double scaleAt(double share) const;
    };

    static Strand strandBetween(const BlobPose& from, const BlobPose& to);
    void seatRiders(const RiderHosts& hosts);
    void leadSpare(Strand& spare) const;
    Vec2 positionOf(const Strand& strand, double share) const;

    GlideEnd m_from;
    GlideEnd m_to;
    GlideRules m_rules;
    TintMixing m_mixing;
    std::vector<Strand> m_strands;
    std::vector<std::size_t> m_fromStrands; ///< by place in m_from
    std::vector<std::size_t> m_toStrands;
};

} // namespace metablobs
