#include "core/scene/owners.h"

#include "core/scene/emitter/emitter_tracks.h"

namespace metablobs {
namespace {

std::string liquidPath(std::size_t place)
{
    return "liquids." + std::to_string(place) + '.';
}

} // namespace

SettingAddress ownedAddress(const Scene& scene, const SettingAddress& saved)
{
    if (const std::optional<std::size_t> place = emitterOf(saved))
        return {handleOf(scene.emitters[*place]), std::string(settingOfEmitter(saved, *place))};
    for (int place = 0; saved.blob == SettingAddress::wholeScene && place < std::ssize(scene.liquids);
         ++place) {
        if (const std::string start = liquidPath(place); saved.path.starts_with(start))
            return {liquidHandle(place), saved.path.substr(start.size())};
    }
    return saved;
}

std::optional<SettingAddress> savedAddress(const Scene& scene, const SettingAddress& owned)
{
    if (const Emitter* emitter = findEmitter(scene, owned.blob))
        return SettingAddress{.path = emitterPath(emitter - scene.emitters.data()) + owned.path};
    if (const Liquid* liquid = findLiquid(scene, owned.blob))
        return SettingAddress{.path = liquidPath(liquid - scene.liquids.data()) + owned.path};
    if (owned.blob == SettingAddress::wholeScene || findBlob(scene, owned.blob))
        return owned;
    return std::nullopt;
}

std::optional<Vec2> positionOf(const Scene& scene, BlobId owner)
{
    if (const Emitter* emitter = findEmitter(scene, owner))
        return emitter->position;
    const Blob* blob = findBlob(scene, owner);
    return blob ? std::optional(blob->position) : std::nullopt;
}

} // namespace metablobs
