#pragma once

#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// A scene that holds only these blobs, their riders, their tracks and their falloffs.
Scene extractBlobs(const Scene& scene, std::span<const BlobId> ids);

/// Adds the blobs of `source`, moved by `offset`, with the falloffs that they need. Returns their new ids.
std::vector<BlobId> insertBlobs(Scene& scene, const Scene& source, Vec2 offset);

} // namespace metablobs
