#pragma once

#include "core/scene/pose.h"
#include "core/scene/scene.h"

#include <span>

/// Changes to a scene that touch more than one place in it.
namespace metablobs {

/// Adds `blob` under an unused id, and returns that id.
BlobId addBlob(Scene& scene, Blob blob);

/// These ids and those of the points that ride on them, in rising order.
std::vector<BlobId> withRiders(const Scene& scene, std::span<const BlobId> ids);

/// Removes the blobs with their takes and riders.
void removeBlobs(Scene& scene, std::span<const BlobId> ids);

/// A scene that holds only these blobs, their riders and their falloffs.
Scene extractBlobs(const Scene& scene, std::span<const BlobId> ids);

/// Adds the blobs of `source`, moved by `offset`, with the falloffs that they need. Returns their new ids.
std::vector<BlobId> insertBlobs(Scene& scene, const Scene& source, Vec2 offset);

/// Makes `pose` the scene's frame 0. Takes and cuts belong to the old start, and are removed.
void useAsStart(Scene& scene, const Pose& pose);

} // namespace metablobs
