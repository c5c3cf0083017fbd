#pragma once

#include "core/scene/scene.h"
#include "ui/widgets/key_button.h"

#include <functional>
#include <map>

namespace metablobs {

/// Where in the scene the targets of a form lie, so that its rows can be keyed. Each is a blob, or the start
/// of a path, with its last dot, as in `look.`.
using KeyScope = std::function<std::vector<SettingAddress>()>;

/// For a form of one part of the scene.
KeyScope keysBelow(std::string start);

/// The row with that path, in each of `targets`.
std::vector<SettingAddress> settingsIn(std::vector<SettingAddress> targets, const std::string& path);

/// The state of each row that is keyed in any of `targets`, by its path.
std::map<std::string, KeyButton::State> keyStates(const Scene& scene, std::vector<SettingAddress> targets,
                                                  int frame);

} // namespace metablobs
