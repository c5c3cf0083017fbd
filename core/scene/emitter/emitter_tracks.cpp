#include "core/scene/emitter/emitter_tracks.h"

#include <algorithm>
#include <charconv>

namespace metablobs {
namespace {

constexpr std::string_view emitterList = "emitters.";

} // namespace

std::string emitterPath(std::size_t place)
{
    return std::string(emitterList) + std::to_string(place) + '.';
}

std::optional<std::size_t> emitterOf(const SettingAddress& setting)
{
    const std::string& path = setting.path;
    if (setting.blob != SettingAddress::wholeScene || !path.starts_with(emitterList))
        return std::nullopt;
    std::size_t place = 0;
    std::from_chars(path.data() + emitterList.size(), path.data() + path.size(), place);
    return place;
}

std::string_view settingOfEmitter(const SettingAddress& setting, std::size_t place)
{
    if (emitterOf(setting) != place)
        return {};
    return std::string_view(setting.path).substr(setting.path.find('.', emitterList.size()) + 1);
}

const Track* rateTrack(const Scene& scene, std::size_t place)
{
    const auto found = std::ranges::find_if(scene.tracks, [place](const Track& track) {
        return settingOfEmitter(track.setting, place) == "rate";
    });
    return found == scene.tracks.end() ? nullptr : &*found;
}

void copyEmitterTracks(const Scene& source, std::size_t from, Scene& scene, std::size_t to, Vec2 offset)
{
    for (const Track& track : source.tracks) {
        const std::string own(settingOfEmitter(track.setting, from));
        if (own.empty())
            continue;
        Track copy{{.blob = 0, .path = own}, track.keys}; // its position moves as a blob's would
        movePath(copy, offset);
        copy.setting = {.path = emitterPath(to) + own};
        scene.tracks.push_back(std::move(copy));
    }
}

} // namespace metablobs
