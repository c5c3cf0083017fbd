#pragma once

#include "core/param/param.h"

#include <array>
#include <functional>
#include <variant>

/// What a `describe` lists, as plain values that a form can keep.
namespace metablobs {

enum class SettingKind { Real, Integer, Toggle, Text, Color, Vector, Option, Section, List, Item };

/// An integer is held as a double, and an option as its word.
using SettingValue = std::variant<std::monostate, double, bool, std::string, Rgb, Vec2>;

struct Setting {
    SettingKind kind = SettingKind::Section;
    Param param;
    std::string key;                     ///< for an item of a list, its index
    SettingValue value;                  ///< the first target's
    std::array<bool, 2> mixed{};         ///< whether the targets differ; a vector has one for each axis
    std::vector<std::string_view> words; ///< an option's choices
    std::vector<Setting> members;        ///< of a section, a list or an item

    bool holdsOthers() const { return kind >= SettingKind::Section; }
};

/// Whether a top-level key is wanted.
using KeyFilter = std::function<bool(std::string_view key)>;

/// Every setting that is active in any target, as members of one section. It leaves out lists of points
/// or colours, whatever has an editor of its own, and the top-level keys that `filter` rejects.
Setting readSettings(SettingsWalk describeTargets, const KeyFilter& filter = {});

} // namespace metablobs
