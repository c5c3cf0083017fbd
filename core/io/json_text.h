#pragma once

#include "core/base/json_value.h"
#include "core/base/limits.h"

#include <string_view>

namespace metablobs {

/// Accepts comments. Throws Error, with the line, for bad syntax, a repeated key or a passed limit.
Json parseJson(std::string_view text);

/// Indented by two spaces, with short lists of numbers and texts on one line. So is whatever lies
/// inside more than `spreadDepth` lists and objects.
std::string formatJson(const Json& json, int spreadDepth = limits::nesting);

} // namespace metablobs
