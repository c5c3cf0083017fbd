#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/param/ranges.h"
#include "core/scene/emitter/particle_count.h"
#include "core/scene/keys/keyed_setting.h"
#include "core/scene/liquid/liquid_rules.h"
#include "core/scene/scene.h"

#include <algorithm>
#include <unordered_map>

namespace metablobs {
namespace {

using KindsById = std::unordered_map<BlobId, BlobKind>;

std::string itemKey(const char* list, std::size_t index)
{
    return list + ("." + std::to_string(index));
}

template <typename Part>
void checkPart(const std::string& key, const Part& part)
{
    try {
        checkRules(part);
    } catch (const Error& error) {
        throw error.below(key);
    }
}

KindsById checkIds(const Scene& scene)
{
    KindsById kinds;
    for (std::size_t i = 0; i < scene.blobs.size(); ++i) {
        const Blob& blob = scene.blobs[i];
        if (!kinds.emplace(blob.id, blob.kind).second)
            throw Error(itemKey("blobs", i) + ".id",
                        "an earlier blob already has the id " + std::to_string(blob.id));
    }
    return kinds;
}

void checkBlobCounts(const Scene& scene)
{
    const auto check = [&scene](BlobKind kind, const std::string& name, int most) {
        if (const auto count = std::ranges::count(scene.blobs, kind, &Blob::kind); count > most)
            throw Error("blobs", "has " + std::to_string(count) + ' ' + name + "; the limit is "
                                     + std::to_string(most));
    };
    check(BlobKind::Ring, "rings", limits::rings);
    check(BlobKind::Point, "points", limits::points);
    check(BlobKind::Stencil, "stencils", limits::stencils);
}

std::string unknownFalloff(const Scene& scene, const std::string& name)
{
    return "there is no falloff called " + inQuotes(name) + suggestion(name, falloffNames(scene.falloffs));
}

void checkFalloffName(const Scene& scene, const std::string& key, const std::string& name)
{
    if (!findFalloff(scene.falloffs, name))
        throw Error(key, unknownFalloff(scene, name));
}

void checkHost(const std::string& key, BlobId id, const KindsById& kinds)
{
    const auto host = kinds.find(id);
    if (host == kinds.end() || host->second != BlobKind::Ring)
        throw Error(key, "there is no ring with the id " + std::to_string(id) + " to ride on");
}

void checkBlob(const Scene& scene, std::size_t index, const KindsById& kinds)
{
    const Blob& blob = scene.blobs[index];
    if (!findFalloff(scene.falloffs, blob.emission.falloff))
        throw Error(itemKey("blobs", index) + ".falloff", unknownFalloff(scene, blob.emission.falloff));
    if (blob.life != Life{})
        checkPart(itemKey("blobs", index) + ".life", blob.life);
    if (blob.kind == BlobKind::Ring) {
        checkPart(itemKey("blobs", index) + ".shape", blob.shape);
    } else if (isRider(blob)) {
        checkHost(itemKey("blobs", index) + ".motion.host", blob.motion.host, kinds);
    }
}

void checkEmitters(const Scene& scene, const KindsById& kinds)
{
    for (std::size_t i = 0; i < scene.emitters.size(); ++i) {
        const Emitter& emitter = scene.emitters[i];
        const std::string key = itemKey("emitters", i);
        if (findEmitter(scene, handleOf(emitter)) != &emitter)
            throw Error(key + ".id", "an earlier emitter already has the id " + std::to_string(emitter.id));
        checkPart(key, emitter);
        checkFalloffName(scene, key + ".falloff", emitter.look.falloff);
        if (!emitter.look.size.empty())
            checkFalloffName(scene, key + ".size", emitter.look.size);
        if (emitter.host != Emitter::noHost)
            checkHost(key + ".host", emitter.host, kinds);
    }
    if (const double live = mostLiveParticles(scene); live > limits::particles)
        throw Error("emitters", "would have up to " + std::to_string(std::llround(live))
                                    + " particles alive at once; the limit is "
                                    + std::to_string(limits::particles)
                                    + ", so lower a rate, a burst or a lifetime");
}

void checkTakes(const Scene& scene, const KindsById& kinds)
{
    std::size_t points = 0;
    for (std::size_t i = 0; i < scene.takes.size(); ++i) {
        const Take& take = scene.takes[i];
        if (take.path.empty())
            throw Error(itemKey("takes", i) + ".path", "needs at least one point");
        // Higher ids are those of pieces, which exist only while the scene runs.
        if (take.action == TakeAction::Throw && take.blob <= limits::blobId && !kinds.contains(take.blob))
            throw Error(itemKey("takes", i) + ".blob",
                        "there is no blob with the id " + std::to_string(take.blob));
        points += take.path.size();
    }
    if (points > limits::takePoints)
        throw Error("takes", "have " + std::to_string(points) + " points in all; the limit is "
                                 + std::to_string(limits::takePoints));
}

} // namespace

void validate(const Scene& scene)
{
    Scene walked = scene;
    checkRanges([&](ParamVisitor& visitor) { describe(visitor, walked); });
    checkBlobCounts(scene);

    const KindsById kinds = checkIds(scene);
    for (const Falloff& falloff : scene.falloffs)
        checkPart("falloffs." + falloff.name, falloff);
    for (std::size_t i = 0; i < scene.blobs.size(); ++i)
        checkBlob(scene, i, kinds);
    for (std::size_t i = 0; i < scene.reliefs.size(); ++i)
        checkPart(itemKey("reliefs", i), scene.reliefs[i]);
    checkTakes(scene, kinds);
    checkPart("world", scene.world);
    checkPart("look.backdrop", scene.look.backdrop);
    checkPart("palette", scene.palette);
    for (const OwnColors& own : scene.ownColors)
        checkPart("own_colors.0", own);
    checkPart("timeline", scene.timeline);
    checkTracks(walked);
    tidyTracks(walked); // particles are counted along their keys
    checkEmitters(walked, kinds);
    for (std::size_t i = 0; i < scene.liquids.size(); ++i)
        checkFalloffName(scene, itemKey("liquids", i) + ".falloff", scene.liquids[i].look.falloff);
    checkLiquids(scene);
}

} // namespace metablobs
