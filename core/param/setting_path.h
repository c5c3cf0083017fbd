#pragma once

#include "core/base/json_value.h"
#include "core/param/param.h"

namespace metablobs {

struct NewValue {
    Json json;
    std::string typed; ///< if it was typed, the very text, so that a name may look like a number
};

struct AppendItem {};

struct EraseItem {
    std::size_t index = 0;
};

/// Leaves it to a visitor, which sees that setting alone.
struct ShowTo {
    ParamVisitor* visitor = nullptr;
};

using SettingChange = std::variant<NewValue, AppendItem, EraseItem, ShowTo>;

enum class Targets {
    One,     ///< a path that leads nowhere is an error
    Several, ///< those that lack the setting or the choice, or on which it has no effect, are passed over
};

/// Changes what `path` leads to, and nothing else: a setting, a group, a list, an item or one coordinate, as
/// in `blobs.0.position.x`. Throws Error, with the path, for a value that a preset could not hold there.
void changeSetting(SettingsWalk walk, std::string_view path, const SettingChange& change, Targets targets);

} // namespace metablobs
