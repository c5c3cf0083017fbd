#pragma once

#include "core/scene/scene.h"
#include "physics/blobs/live_blobs.h"
#include "physics/blobs/live_input.h"

namespace metablobs {

/// Turns the scene's takes and the live pointer into grips. From there on nothing tells them apart, which is
/// why a recording replays exactly.
class Hands {
public:
    /// At the start of the step to `frame`: moves each grip on, or lets go of it if its hand has ended.
    void move(LiveBlobs& liveBlobs, const Scene& scene, const LiveInput& input, int frame) const;

    /// At the end of that step: takes hold with each hand that begins at `frame`.
    void grab(LiveBlobs& liveBlobs, const Scene& scene, const LiveInput& input, int frame);

    /// For when the scene's takes have changed.
    static void dropTakes(LiveBlobs& liveBlobs);

private:
    std::optional<BlobId> m_liveBlob; ///< what the pointer asked for at the last step
};

} // namespace metablobs
