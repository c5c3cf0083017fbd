#pragma once

#include "core/io/preset/json.h"
#include "core/param/param.h"

namespace metablobs {

/// Overwrites the settings that `object` names, among those that `walk` visits.
/// Throws Error, with the line and the key path, for an unknown key, a wrong type or a value out of range.
void readSettings(const Json& object, FunctionRef<void(ParamVisitor&)> walk);

/// The same for the one setting, item or group at `path`, such as `blobs.0.radius`.
/// `value` is JSON, or a bare word for a text, a choice or a colour.
void assignSetting(std::string_view path, std::string_view value, FunctionRef<void(ParamVisitor&)> walk);

} // namespace metablobs
