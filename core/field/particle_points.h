#pragma once

#include "core/base/function_ref.h"
#include "core/clip/pose.h"
#include "core/field/curve_table.h"
#include "core/scene/scene.h"

namespace metablobs {

/// Visits each particle of `spray`, in order, as the point that it is drawn as. That is scenery, with the
/// emitter's handle for an id. The reference lasts until the next visit.
void forEachParticlePoint(const Spray& spray, CurveTables& curves, FunctionRef<void(const BlobPose&)> visit);

/// The same field, with the particles among the blobs: for work that is done blob by blob.
Pose withParticlesAsPoints(const Scene& scene, Pose pose);

} // namespace metablobs
