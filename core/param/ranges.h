#pragma once

#include "core/param/param.h"

#include <optional>

namespace metablobs {

/// Why `value` is outside the setting's range, if it is.
std::optional<std::string> rangeFault(double value, const Param& param);

/// Why `count` items, points or bytes are too many for the setting, if they are.
std::optional<std::string> countFault(std::size_t count, std::string_view of, const Param& param);

/// Throws Error, naming the key path, for the first setting that `walk` visits outside its range.
void checkRanges(SettingsWalk walk);

} // namespace metablobs
