#pragma once

#include "core/scene/blob/motion.h"

#include <QString>

namespace metablobs {

struct Blob;
struct Emitter;
struct Scene;

/// The blob's name or words or, without either, its kind and id, such as "Ring 3".
QString blobTitle(const Blob& blob);

QString emitterTitle(const Emitter& emitter);

/// Also for the handle of an emitter or a liquid, and for a piece that exists only while the scene runs.
QString blobTitle(const Scene& scene, BlobId id);

/// Such as "3 rings, 1 point".
QString blobCounts(int rings, int points, int stencils);

} // namespace metablobs
