#pragma once

#include "app/arguments.h"
#include "core/scene/export_settings.h"

/// Options that are named after export settings, and take their type, range and help from `describe`.
namespace metablobs {

void declareSettingOptions(Arguments& arguments, std::span<const std::string_view> keys);
void readSettingOptions(const Arguments& arguments, std::span<const std::string_view> keys,
                        ExportSettings& settings);

} // namespace metablobs
