#include "core/edit/blob_edits.h"

#include "core/base/limits.h"
#include "core/edit/emitter_edits.h"
#include "core/edit/key_edits.h"
#include "core/edit/liquid_edits.h"
#include "core/scene/emitter/emitter_tracks.h"

#include <algorithm>
#include <map>
#include <set>

namespace metablobs {
namespace {

/// Hands out unused ids, rising from the highest in use.
class IdSource {
public:
    explicit IdSource(const Scene& scene)
    {
        for (const Blob& blob : scene.blobs)
            m_used.insert(blob.id);
        m_next = m_used.empty() ? 0 : *m_used.rbegin() + 1;
    }

    BlobId take()
    {
        while (m_next > limits::blobId || m_used.contains(m_next))
            m_next = m_next > limits::blobId ? 0 : m_next + 1;
        m_used.insert(m_next);
        return m_next;
    }

private:
    std::set<BlobId> m_used;
    BlobId m_next = 0;
};

/// The name under which `scene` has this curve, adding it if need be.
std::string adoptFalloff(Scene& scene, Falloff falloff)
{
    const std::string stem = falloff.name;
    for (int copy = 2; const Falloff* present = findFalloff(scene.falloffs, falloff.name); ++copy) {
        if (*present == falloff)
            return falloff.name;
        falloff.name = stem + " " + std::to_string(copy);
    }
    scene.falloffs.push_back(falloff);
    return falloff.name;
}

/// The place in `scene` of a liquid like the one at `place` in `source`. If there is none, it is added with
/// no drops.
int adoptLiquid(Scene& scene, const Scene& source, int place)
{
    if (place == Liquid::none)
        return place;
    const Liquid& model = source.liquids[place];
    const auto found = std::ranges::find_if(scene.liquids, [&](const Liquid& liquid) {
        return liquid.name == model.name && liquid.fluid == model.fluid && liquid.look == model.look;
    });
    if (found != scene.liquids.end())
        return static_cast<int>(found - scene.liquids.begin());
    Liquid& added =
        scene.liquids.emplace_back(Liquid{.name = model.name, .fluid = model.fluid, .look = model.look});
    added.look.falloff = adoptFalloff(scene, *findFalloff(source.falloffs, model.look.falloff));
    return static_cast<int>(scene.liquids.size()) - 1;
}

Vec2 clampEach(Vec2 pair, double limit)
{
    return {std::clamp(pair.x, -limit, limit), std::clamp(pair.y, -limit, limit)};
}

/// How far a ring has turned since frame 0, in radians.
double turnOf(const BlobPose& seen, const Blob& ring)
{
    const std::vector<Vec2> rest = restNodes(ring.shape, ring.nodes);
    Vec2 agreement;
    for (std::size_t i = 0; rest.size() == seen.nodes.size() && i < rest.size(); ++i)
        agreement +=
            {dot(rest[i], seen.nodes[i] - seen.position), cross(rest[i], seen.nodes[i] - seen.position)};
    return std::atan2(agreement.y, agreement.x);
}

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

Scene newScene()
{
    return {.look = {.mixing = TintMixing::Colors}, .timeline = {.solidLoops = true}};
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
        if (std::ranges::binary_search(doomed, handleOf(scene.emitters[place]))) {
            scene.emitters.erase(scene.emitters.begin() + static_cast<std::ptrdiff_t>(place));
            forgetItem(scene, "emitters", place);
        }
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

Scene extractBlobs(const Scene& scene, std::span<const BlobId> ids)
{
    const std::vector<BlobId> kept = withRiders(scene, ids);
    Scene part{.canvas = scene.canvas};
    std::set<std::string> falloffs;
    for (const Blob& blob : scene.blobs) {
        if (!std::ranges::binary_search(kept, blob.id))
            continue;
        part.blobs.push_back(blob);
        if (isRider(blob) && !std::ranges::binary_search(kept, blob.motion.host))
            part.blobs.back().motion = {};
        falloffs.insert(blob.emission.falloff);
    }
    for (std::size_t place = 0; place < scene.emitters.size(); ++place) {
        const Emitter& emitter = scene.emitters[place];
        if (!std::ranges::binary_search(kept, handleOf(emitter)))
            continue;
        copyEmitterTracks(scene, place, part, part.emitters.size(), {});
        part.emitters.push_back(emitter);
        if (!std::ranges::binary_search(kept, emitter.host))
            part.emitters.back().host = Emitter::noHost;
        falloffs.insert({emitter.look.falloff, emitter.look.size});
    }
    std::ranges::copy_if(scene.tracks, std::back_inserter(part.tracks), [&](const Track& track) {
        return std::ranges::binary_search(kept, track.setting.blob);
    });
    std::ranges::copy_if(scene.falloffs, std::back_inserter(part.falloffs),
                         [&](const Falloff& falloff) { return falloffs.contains(falloff.name); });
    for (Blob& blob : part.blobs)
        blob.life.melt = adoptLiquid(part, scene, blob.life.melt);
    for (Emitter& emitter : part.emitters)
        emitter.liquid = adoptLiquid(part, scene, emitter.liquid);
    return part;
}

std::vector<BlobId> insertBlobs(Scene& scene, const Scene& source, Vec2 offset)
{
    IdSource unused(scene);
    std::map<BlobId, BlobId> newIds;
    for (const Blob& blob : source.blobs)
        newIds[blob.id] = unused.take();
    std::map<std::string, std::string> newNames;
    for (const Falloff& falloff : source.falloffs)
        newNames[falloff.name] = adoptFalloff(scene, falloff);

    std::vector<BlobId> added;
    for (Blob blob : source.blobs) {
        blob.id = newIds.at(blob.id);
        blob.position += offset;
        blob.life.melt = adoptLiquid(scene, source, blob.life.melt);
        if (isRider(blob))
            blob.motion.host = newIds.at(blob.motion.host);
        if (const auto name = newNames.find(blob.emission.falloff); name != newNames.end())
            blob.emission.falloff = name->second;
        added.push_back(blob.id);
        scene.blobs.push_back(std::move(blob));
    }
    for (std::size_t place = 0; place < source.emitters.size(); ++place) {
        Emitter emitter = source.emitters[place];
        copyEmitterTracks(source, place, scene, scene.emitters.size(), offset);
        emitter.position += offset;
        emitter.liquid = adoptLiquid(scene, source, emitter.liquid);
        if (emitter.host != Emitter::noHost)
            emitter.host = newIds.at(emitter.host);
        for (std::string* curve : {&emitter.look.falloff, &emitter.look.size})
            *curve = newNames.contains(*curve) ? newNames.at(*curve) : *curve;
        added.push_back(addEmitter(scene, std::move(emitter)));
    }
    for (Track track : source.tracks) {
        if (track.setting.blob == SettingAddress::wholeScene)
            continue;
        track.setting.blob = newIds.at(track.setting.blob);
        movePath(track, offset);
        scene.tracks.push_back(std::move(track));
    }
    return added;
}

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
