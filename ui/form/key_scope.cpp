#include "ui/form/key_scope.h"

#include <algorithm>

namespace metablobs {

KeyScope keysBelow(std::string start)
{
    return [start = std::move(start)] { return std::vector<SettingAddress>{{.path = start}}; };
}

std::vector<SettingAddress> settingsIn(std::vector<SettingAddress> targets, const std::string& path)
{
    for (SettingAddress& target : targets)
        target.path += path;
    return targets;
}

std::map<std::string, KeyButton::State> keyStates(const Scene& scene, std::vector<SettingAddress> targets,
                                                  int frame)
{
    std::sort(targets.begin(), targets.end());
    std::map<std::string, KeyButton::State> states;
    for (const Track& track : scene.tracks) {
        const BlobId blob = track.setting.blob;
        for (const SettingAddress& target :
             std::span(std::ranges::lower_bound(targets, blob, {}, &SettingAddress::blob),
                       std::ranges::upper_bound(targets, blob, {}, &SettingAddress::blob))) {
            if (!track.setting.path.starts_with(target.path))
                continue;
            const auto state =
                states.emplace(track.setting.path.substr(target.path.size()), KeyButton::State::KeyedHere)
                    .first;
            if (keysWithin(track, {frame, frame}).empty())
                state->second = KeyButton::State::KeyedElsewhere;
        }
    }
    return states;
}

} // namespace metablobs
