#include "core/edit/start_pose.h"

#include "core/base/rounding.h"
#include "core/edit/blob_edits.h"
#include "core/edit/emitter_edits.h"
#include "core/edit/id_source.h"
#include "core/edit/key_edits.h"
#include "core/edit/liquid_edits.h"

#include <algorithm>
#include <map>

namespace metablobs {
namespace {

Blob startingAt(Blob blob, const BlobPose& pose, double seconds)
{
    if (blob.kind == BlobKind::Stencil)
        return blob; // nothing pushes it
    blob.motion = resumedAfter(blob.motion, seconds, pose.velocity);
    blob.position = clampEach(pose.position, limits::coordinate);
    blob.velocity = clampEach(pose.velocity, limits::speed);
    if (blob.kind == BlobKind::Ring && pose.radius != blob.radius) {
        blob.radius = std::clamp(pose.radius, smallestRingRadius, largestRadius);
        blob.emission.tint = pose.emission.tint;
        blob.shape = {};
    } else if (blob.kind == BlobKind::Ring && blob.shape.type != ShapeType::Circle) {
        blob.shape.angle = std::remainder(blob.shape.angle + toDegrees(turnOf(pose, blob)), 360.0);
    }
    return blob;
}

/// The blobs whose place or size at a frame is given by a life or by keys, and their riders.
std::vector<BlobId> timedBlobs(const Scene& scene)
{
    std::vector<BlobId> ids;
    for (const Blob& blob : scene.blobs) {
        if (blob.life != Life{})
            ids.push_back(blob.id);
    }
    for (const Track& track : scene.tracks) {
        if (movesBlob(track) || track.setting.path == "radius")
            ids.push_back(track.setting.blob);
    }
    return withRiders(scene, ids);
}

/// A rider whose ring has merged into another moves to the ring that is nearest.
void reseatRiders(Scene& scene)
{
    for (Blob& rider : scene.blobs) {
        if (!isRider(rider) || findBlob(scene, rider.motion.host))
            continue;
        const auto gap = [&](const Blob& blob) {
            return blob.kind == BlobKind::Ring ? distance(blob.position, rider.position) - blob.radius
                                               : HUGE_VAL;
        };
        const Blob& nearest = *std::ranges::min_element(scene.blobs, {}, gap);
        rider.motion.host = nearest.id;
        if (nearest.kind != BlobKind::Ring)
            rider.motion = {};
    }
}

} // namespace

void useAsStart(Scene& scene, const Pose& pose)
{
    std::map<BlobId, const Blob*> origins;
    for (const Blob& blob : scene.blobs)
        origins[blob.id] = &blob;

    const std::vector<BlobId> timed = timedBlobs(scene);
    const auto isTimed = [&](BlobId id) { return std::ranges::binary_search(timed, id); };
    IdSource unused(scene);
    std::vector<Blob> blobs;
    for (const BlobPose& posed : pose.blobs) {
        const auto origin = origins.find(posed.origin);
        if (posed.scenery || origin == origins.end() || isTimed(posed.origin))
            continue;
        blobs.push_back(startingAt(*origin->second, posed, pose.clock.frame / scene.fps));
        blobs.back().id = origins.contains(posed.id) ? posed.id : unused.take();
    }
    for (Blob blob : scene.blobs) {
        if (!isTimed(blob.id))
            continue;
        if (const BlobPose* host =
                isRider(blob) && !isTimed(blob.motion.host) ? findBlob(pose, blob.motion.host) : nullptr)
            blob.position += host->position - origins.at(host->origin)->position;
        blobs.push_back(std::move(blob));
    }
    scene.blobs = std::move(blobs);
    startLiquidsAs(scene, pose);
    scene.takes.clear();
    scene.cuts.clear();
    reseatRiders(scene);
    startEmittersAt(scene, pose);
}

} // namespace metablobs
