#include "core/scene/edits.h"

#include "core/base/limits.h"

#include <algorithm>
#include <map>
#include <set>

namespace metablobs {
namespace {

bool isRider(const Blob& blob)
{
    return blob.kind == BlobKind::Point && blob.motion.type == MotionType::Ride;
}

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

Vec2 clampEach(Vec2 pair, double limit)
{
    return {std::clamp(pair.x, -limit, limit), std::clamp(pair.y, -limit, limit)};
}

Blob startingAt(Blob blob, const BlobPose& pose)
{
    // An orbit is measured from its centre, which stays where it is.
    if (blob.kind == BlobKind::Point && blob.motion.type == MotionType::Orbit)
        return blob;
    blob.position = clampEach(pose.position, limits::coordinate);
    blob.velocity = clampEach(pose.velocity, limits::speed);
    if (blob.kind == BlobKind::Ring && pose.radius != blob.radius) {
        blob.radius = std::clamp(pose.radius, smallestRingRadius, largestRadius);
        blob.emission = pose.emission;
        blob.shape = {};
    }
    return blob;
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
    std::ranges::sort(all);
    return all;
}

void removeBlobs(Scene& scene, std::span<const BlobId> ids)
{
    const std::vector<BlobId> doomed = withRiders(scene, ids);
    std::erase_if(scene.blobs, [&](const Blob& blob) { return std::ranges::binary_search(doomed, blob.id); });
    std::erase_if(scene.takes,
                  [&](const Take& take) { return std::ranges::binary_search(doomed, take.blob); });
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
    std::ranges::copy_if(scene.falloffs, std::back_inserter(part.falloffs),
                         [&](const Falloff& falloff) { return falloffs.contains(falloff.name); });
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
        if (isRider(blob))
            blob.motion.host = newIds.at(blob.motion.host);
        if (const auto name = newNames.find(blob.emission.falloff); name != newNames.end())
            blob.emission.falloff = name->second;
        added.push_back(blob.id);
        scene.blobs.push_back(std::move(blob));
    }
    return added;
}

void useAsStart(Scene& scene, const Pose& pose)
{
    std::map<BlobId, const Blob*> origins;
    for (const Blob& blob : scene.blobs)
        origins[blob.id] = &blob;

    IdSource unused(scene);
    std::vector<Blob> blobs;
    for (const BlobPose& posed : pose.blobs) {
        const auto origin = origins.find(posed.origin);
        if (posed.scenery || origin == origins.end())
            continue;
        blobs.push_back(startingAt(*origin->second, posed));
        blobs.back().id = origins.contains(posed.id) ? posed.id : unused.take();
    }
    scene.blobs = std::move(blobs);
    scene.takes.clear();
    scene.cuts.clear();
    reseatRiders(scene);
}

} // namespace metablobs
