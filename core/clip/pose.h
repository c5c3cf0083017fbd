#pragma once

#include "core/base/clock.h"
#include "core/base/vec2.h"
#include "core/clip/liquid_pose.h"
#include "core/clip/spray.h"
#include "core/clip/stencil_pose.h"
#include "core/scene/blob/emission.h"
#include "core/scene/blob/motion.h"
#include "core/scene/keys/track.h"

#include <functional>
#include <vector>

namespace metablobs {

/// One source of field at one frame.
struct BlobPose {
    BlobId id = 0;     ///< a ring made by a split has one that is not in the scene
    BlobId origin = 0; ///< the scene's blob that this one is, or descends from
    BlobKind kind = BlobKind::Ring;
    Vec2 position; ///< the centre
    Vec2 velocity;
    double radius = 0.0;     ///< at rest
    std::vector<Vec2> nodes; ///< a ring's outline, as control points that run clockwise on screen
    Emission emission;       ///< the origin's, or a blend after a merge

    /// Only drawn: a visible obstacle, or what fades out after a merge. It cannot be gripped or selected.
    bool scenery = false;

    Shared<StencilPose> stencil;

    bool operator==(const BlobPose&) const = default;
};

/// Where every source of field is at one frame.
struct Pose {
    Clock clock;
    std::vector<BlobPose> blobs;
    std::vector<Spray> sprays;       ///< one for each of the scene's emitters, in order
    std::vector<TrackValue> look;    ///< the keyed settings of the drawing; see `withValues`
    std::vector<LiquidPose> liquids; ///< one for each of the scene's

    bool operator==(const Pose&) const = default;
};

/// Null when there is none, or only scenery.
const BlobPose* findBlob(const Pose& pose, BlobId id);

/// Gives the pose at any frame, fastest when frames are asked for in rising order. The reference lasts
/// until the next call. May throw Cancelled.
using PoseReader = std::function<const Pose&(int frame)>;

/// A scene's motion: each call opens an independent reader. Exporters know the physics only as this.
using Clip = std::function<PoseReader()>;

} // namespace metablobs
