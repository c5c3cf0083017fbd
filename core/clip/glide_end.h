#pragma once

#include "core/clip/pose.h"

#include <span>

namespace metablobs {

/// A pose that a glide leaves or joins, as whole blobs. Any merge or split that is still showing in it is
/// set aside, to finish while the glide begins.
class GlideEnd {
public:
    explicit GlideEnd(const Pose& pose);

    const std::vector<BlobPose>& blobs() const { return m_blobs; }

    /// Puts back that `share` of the unfinished merges and splits. `places` has the place in `pose` of each
    /// of `blobs`.
    void addAfterimages(double share, std::span<const std::size_t> places, Pose& pose) const;

private:
    struct Afterimage {
        BlobPose image;
        std::size_t carrier = 0; ///< the nearest of m_blobs
    };

    std::vector<BlobPose> m_blobs;
    std::vector<double> m_lent; ///< the share of each blob's weight that afterimages had
    std::vector<Afterimage> m_afterimages;
};

} // namespace metablobs
