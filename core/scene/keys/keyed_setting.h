#pragma once

#include "core/param/param.h"
#include "core/scene/scene.h"

namespace metablobs {

/// A setting that can be keyed, in one scene. It lasts until that scene's lists change.
struct KeyedSetting {
    Param param;
    std::variant<double*, int*, Vec2*, Rgb*> target;

    KeyValue get() const;

    /// Keeps within the setting's range. A value of another type changes nothing.
    void set(const KeyValue& value) const;

    /// A whole number with no unit names something, such as a palette entry, so there is nothing between two.
    bool steps() const { return std::holds_alternative<int*>(target) && param.unit.empty(); }
};

/// Throws Error, with the cause, when there is no such setting or it cannot be keyed.
KeyedSetting findKeyedSetting(Scene& scene, const SettingAddress& address);

/// That of each of the scene's tracks. Throws Error, with the key path.
std::vector<KeyedSetting> keyedSettings(Scene& scene);

/// Throws Error, with the key path, unless each track has a setting to itself and keys that suit it.
/// It changes a valid scene in no way.
void checkTracks(Scene& scene);

/// For valid tracks as people type them: sorts their keys, and names blobs by id where a path starts
/// `blobs.N`.
void tidyTracks(Scene& scene);

} // namespace metablobs
