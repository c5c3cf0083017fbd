#pragma once

#include "core/io/export/sheet/sheet_plan.h"

namespace metablobs {

/// The sheet's animations as a Godot 4 text resource, to be kept in the folder of its pictures.
std::string formatSpriteFrames(const ExportPlan& plan, const SheetPlan& sheet);

} // namespace metablobs
