#include "core/clip/pose.h"

#include <algorithm>

namespace metablobs {

const BlobPose* findBlob(const Pose& pose, BlobId id)
{
    const auto found = std::ranges::find_if(
        pose.blobs, [id](const BlobPose& blob) { return blob.id == id && !blob.scenery; });
    return found == pose.blobs.end() ? nullptr : &*found;
}

} // namespace metablobs
