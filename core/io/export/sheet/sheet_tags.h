#pragma once

#include "core/io/export/export_plan.h"

namespace metablobs {

/// An animation in a sheet.
struct SheetTag {
    std::string name;
    FrameRange frames; ///< places in the export, from 0
    LoopMode loop = LoopMode::Open;
};

/// Phaser makes no animation without a tag, so there is always one.
std::vector<SheetTag> sheetTags(const Scene& scene, const ExportPlan& plan);

} // namespace metablobs
