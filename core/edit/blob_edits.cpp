#include "core/edit/blob_edits.h"

#include "core/base/limits.h"
#include "core/edit/emitter_edits.h"
#include "core/edit/id_source.h"
#include "core/edit/liquid_edits.h"

#include <algorithm>

namespace metablobs {

double turnOf(const BlobPose& seen, const Blob& ring)
{
    const std::vector<Vec2> rest = restNodes(ring.shape, ring.nodes);
    Vec2 agreement;
    for (std::size_t i = 0; rest.size() == seen.nodes.size() && i < rest.size(); ++i)
        agreement +=
            {dot(rest[i], seen.nodes[i] - seen.position), cross(rest[i], seen.nodes[i] - seen.position)};
    return std::atan2(agreement.y, agreement.x);
}

Scene newScene()
{
    return {.world = {.rest = true, .slowBounces = true},
            .look = {.mixing = TintMixing::Colors},
            .timeline = {.solidLoops = true}};
}

Scene blankScene()
{
    Scene scene = newScene();
    scene.look.surface.profile = Profile::Inflate;
    // Water would hide all of the field that lies below the threshold.
    scene.look.landscape = {.smooth = true, .water = false, .shadows = false};
    return scene;
}

Blob freshBlob(const Scene& scene, BlobKind kind)
{
    const Vec2 size{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    const double unit = std::max(smallestRingRadius, std::round(std::min(size.x, size.y) / 10.0));
    Blob blob{.kind = kind, .position = size / 2.0, .radius = kind == BlobKind::Ring ? unit : 2.0 * unit};
    if (kind == BlobKind::Point)
        blob.motion.type = MotionType::Body;
    blob.emission.reach = blob.emission.inset = std::round(unit * 0.7);

    const auto model = std::find_if(scene.blobs.rbegin(), scene.blobs.rend(), [kind](const Blob& other) {
        return other.kind == kind && !isRider(other) && other.emission.weight > 0.0;
    });
    if (model == scene.blobs.rend())
        return blob;
    blob.radius = model->radius;
    blob.emission = model->emission;
    blob.material = model->material;
    if (model->motion.type == MotionType::Body || model->motion.type == MotionType::Bounce)
        blob.motion = model->motion;

    // Only scenes whose blobs differ in tint get one more.
    double highestTint = 0.0;
    bool varied = false;
    for (const Blob& other : scene.blobs) {
        highestTint = std::max(highestTint, isRider(other) ? 0.0 : other.emission.tint);
        varied |= !isRider(other) && other.emission.tint != model->emission.tint;
    }
    if (varied)
        blob.emission.tint = std::fmod(std::floor(model->emission.tint) + 1.0, std::floor(highestTint) + 1.0);
    return blob;
}

bool staysWhenThrown(const Blob& blob)
{
    return blob.kind == BlobKind::Point
           && (blob.motion.type == MotionType::Still || blob.motion.type == MotionType::Orbit);
}

bool seatOnNearestRing(Blob& point, const Scene& scene, const Pose& pose, Vec2 seenAt)
{
    const auto gap = [seenAt](const BlobPose& blob) {
        const bool canHost = blob.kind == BlobKind::Ring && !blob.scenery && blob.id == blob.origin;
        return canHost ? distance(blob.position, seenAt) - blob.radius : HUGE_VAL;
    };
    const auto seen = std::ranges::min_element(pose.blobs, {}, gap);
    const Blob* host =
        seen != pose.blobs.end() && gap(*seen) < HUGE_VAL ? findBlob(scene, seen->id) : nullptr;
    if (!host)
        return false;
    point.motion = {.type = MotionType::Ride, .host = host->id};
    point.position = host->position + rotated(seenAt - seen->position, -turnOf(*seen, *host));
    return true;
}

bool seatOnNearestRing(Emitter& emitter, const Scene& scene, const Pose& pose, const Nozzle& seen)
{
    Blob point;
    if (!seatOnNearestRing(point, scene, pose, seen.position))
        return false;
    emitter.host = point.motion.host;
    emitter.position = point.position;
    const double turn = toDegrees(turnOf(*findBlob(pose, emitter.host), *findBlob(scene, emitter.host)));
    emitter.direction = std::round(std::remainder(seen.direction + turn, 360.0));
    return true;
}

BlobId addBlob(Scene& scene, Blob blob)
{
    blob.id = IdSource(scene).take();
    return scene.blobs.emplace_back(std::move(blob)).id;
}

std::vector<BlobId> withRiders(const Scene& scene, std::span<const BlobId> ids)
{
    const std::set<BlobId> chosen(ids.begin(), ids.end());
    std::vector<BlobId> all;
    for (const Blob& blob : scene.blobs) {
        if (chosen.contains(blob.id) || (isRider(blob) && chosen.contains(blob.motion.host)))
            all.push_back(blob.id);
    }
    for (const Emitter& emitter : scene.emitters) {
        if (chosen.contains(handleOf(emitter)) || chosen.contains(emitter.host))
            all.push_back(handleOf(emitter));
    }
    std::ranges::sort(all);
    return all;
}

std::vector<BlobId> movedTogether(const Scene& scene, std::span<const BlobId> ids)
{
    std::set<BlobId> hosts(ids.begin(), ids.end());
    for (const Track& track : scene.tracks) {
        if (movesBlob(track))
            hosts.erase(track.setting.blob);
    }
    std::set<BlobId> all(ids.begin(), ids.end());
    for (const BlobId id : withRiders(scene, std::vector(hosts.begin(), hosts.end())))
        all.insert(id);
    return {all.begin(), all.end()};
}

void moveBlobs(Scene& scene, std::span<const BlobId> ids, Vec2 offset)
{
    const std::vector<BlobId> moved = movedTogether(scene, ids);
    for (Blob& blob : scene.blobs)
        blob.position += std::ranges::binary_search(moved, blob.id) ? offset : Vec2{};
    for (Emitter& emitter : scene.emitters)
        emitter.position += std::ranges::binary_search(moved, handleOf(emitter)) ? offset : Vec2{};
}

void removeBlobs(Scene& scene, std::span<const BlobId> ids)
{
    const std::vector<BlobId> doomed = withRiders(scene, ids);
    std::erase_if(scene.blobs, [&](const Blob& blob) { return std::ranges::binary_search(doomed, blob.id); });
    for (std::size_t place = scene.emitters.size(); place-- > 0;) {
        if (std::ranges::binary_search(doomed, handleOf(scene.emitters[place])))
            removeEmitter(scene, place);
    }
    std::erase_if(scene.takes,
                  [&](const Take& take) { return std::ranges::binary_search(doomed, take.subject()); });
    for (auto liquid = static_cast<int>(scene.liquids.size()); liquid-- > 0;) {
        if (std::ranges::count(ids, liquidHandle(liquid)) > 0)
            removeLiquid(scene, liquid);
    }
    std::erase_if(scene.tracks,
                  [&](const Track& track) { return std::ranges::binary_search(doomed, track.setting.blob); });
}

} // namespace metablobs
