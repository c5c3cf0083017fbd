#pragma once

#include "core/io/export/sheet/sheet_layout.h"
#include "core/io/export/sheet/sheet_tags.h"

namespace metablobs {

class ExportJob;

/// Where each frame of an export goes in its sheet.
struct SheetPlan {
    QRect kept;             ///< the part of each frame that the sheet holds
    std::vector<int> cells; ///< of each frame; a new cell is one higher than any before it
    std::vector<SheetTag> tags;
    SheetLayout layout;
};

/// Draws the frames once where trimming or sharing depends on them. Throws Error as SheetLayout does.
SheetPlan planSheet(ExportJob& job);

/// Draws nothing, so trimming and sharing may leave fewer. Throws Error for a sheet that cannot be laid out,
/// whatever its frames show.
int mostSheetPages(const Scene& scene, const ExportPlan& plan);

/// What may go wrong with the sheet in an engine.
std::vector<std::string> sheetNotices(const Scene& scene, const ExportPlan& plan, const SheetPlan& sheet);

} // namespace metablobs
