#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <span>

/// Changes to a scene that touch more than one place in it. A list of ids may hold emitters' handles, too.
namespace metablobs {

/// An empty scene with the settings that suit new work, where a default has to stay as released presets need
/// it.
Scene newScene();

/// What File > New gives. Scripts render logos in `newScene`, whose look therefore stays as it is.
Scene blankScene();

/// A blob to add, in the middle of the canvas, which can be thrown.
/// It looks like the scene's last of that kind, in the next tint.
Blob freshBlob(const Scene& scene, BlobKind kind);

/// Whether a point's motion takes no speed from a hand.
bool staysWhenThrown(const Blob& blob);

/// How far a ring has turned since frame 0, in radians.
double turnOf(const BlobPose& seen, const Blob& ring);

/// Makes `point` ride on the ring that is nearest to `seenAt` in `pose`, at that place on it.
/// Returns false when there is no ring.
bool seatOnNearestRing(Blob& point, const Scene& scene, const Pose& pose, Vec2 seenAt);

/// The same for an emitter, which keeps the direction that it is seen to have.
bool seatOnNearestRing(Emitter& emitter, const Scene& scene, const Pose& pose, const Nozzle& seen);

/// Adds `blob` under an unused id, and returns that id.
BlobId addBlob(Scene& scene, Blob blob);

/// These ids and those of the points and emitters that ride on them, in rising order.
std::vector<BlobId> withRiders(const Scene& scene, std::span<const BlobId> ids);

/// The same, for moving them: without the riders of a ring whose position is keyed, which its keys carry
/// along.
std::vector<BlobId> movedTogether(const Scene& scene, std::span<const BlobId> ids);

/// Moves the blobs with their riders.
void moveBlobs(Scene& scene, std::span<const BlobId> ids, Vec2 offset);

/// Removes the blobs with their takes, tracks and riders.
void removeBlobs(Scene& scene, std::span<const BlobId> ids);

} // namespace metablobs
