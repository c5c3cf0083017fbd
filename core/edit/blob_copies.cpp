#include "core/edit/blob_copies.h"

#include "core/edit/blob_edits.h"
#include "core/edit/emitter_edits.h"
#include "core/edit/id_source.h"
#include "core/edit/key_edits.h"
#include "core/scene/emitter/emitter_tracks.h"

#include <algorithm>
#include <map>
#include <set>

namespace metablobs {
namespace {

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

} // namespace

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

} // namespace metablobs
