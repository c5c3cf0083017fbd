#pragma once

#include "core/clip/pose.h"

namespace metablobs {

/// Finds blobs by id, at once when they are asked for in the order of the pose.
class BlobFinder {
public:
    explicit BlobFinder(const Pose& pose) : m_blobs(pose.blobs) {}

    /// Null when there is none, or only scenery.
    const BlobPose* find(BlobId id)
    {
        for (std::size_t tried = 0; tried < m_blobs.size(); ++tried) {
            const BlobPose& blob = m_blobs[m_next];
            m_next = (m_next + 1) % m_blobs.size();
            if (blob.id == id && !blob.scenery)
                return &blob;
        }
        return nullptr;
    }

private:
    const std::vector<BlobPose>& m_blobs;
    std::size_t m_next = 0;
};

} // namespace metablobs
