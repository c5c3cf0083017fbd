#pragma once

#include "core/base/json_value.h"
#include "core/param/param.h"

namespace metablobs {

/// Overwrites the settings that `object` names, among those that `walk` visits.
/// Throws Error, with the line and the key path, for an unknown key, a wrong type or a value out of range.
void readSettings(const Json& object, SettingsWalk walk);

/// A value in a few words, for an error that says what was found.
std::string described(const Json& json);

/// What an unknown key could have been, among the keys of one object.
class KnownKeys {
public:
    void add(const Param& param) { m_keys.push_back(param.key); }
    void noteChoice(const Param& param, std::string_view chosen);
    bool contains(std::string_view key) const;

    /// The cause to give for a key that is not among them.
    std::string unknown(std::string_view key) const;

private:
    std::vector<std::string_view> m_keys;
    std::string m_variant; ///< the choice that decided which keys there are, in words
};

} // namespace metablobs
