#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/collision/space.h"
#include "physics/stencils/live_stencil.h"

#include <map>

namespace metablobs {

/// The stencils of a running scene. Each has a LiveBlob too, for its life, its emission and the hands on it.
class LiveStencils {
public:
    /// Takes on the scene as it is now, with no time passing: gives the stencils' live blobs their poses, and
    /// the space the solid ones.
    void match(LiveBlobs& liveBlobs, const Scene& scene, Space& space, Moment now);

    /// The same, a frame later.
    void advance(LiveBlobs& liveBlobs, const Scene& scene, Space& space, Moment now,
                 const std::stop_token& stop);

private:
    void follow(LiveBlobs& liveBlobs, const Scene& scene, Moment now);
    void publish(LiveBlobs& liveBlobs, Space& space, Moment now);
    void publishFigures(LiveBlobs& liveBlobs, Space& space, Moment now);

    std::map<BlobId, LiveStencil> m_stencils;
};

} // namespace metablobs
