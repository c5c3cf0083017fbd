#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace metablobs {

/// What the paths of the settings of the emitter at that place start with, such as `emitters.2.`.
std::string emitterPath(std::size_t place);

/// The place of the emitter whose setting this is, if it is one's.
std::optional<std::size_t> emitterOf(const SettingAddress& setting);

/// The path from the emitter at that place, such as `rate`. Empty for any setting that is not that one's.
std::string_view settingOfEmitter(const SettingAddress& setting, std::size_t place);

/// Null unless its rate is keyed.
const Track* rateTrack(const Scene& scene, std::size_t place);

/// Gives the emitter at `to` in `scene` the tracks of the one at `from` in `source`, with its path moved.
void copyEmitterTracks(const Scene& source, std::size_t from, Scene& scene, std::size_t to, Vec2 offset);

} // namespace metablobs
