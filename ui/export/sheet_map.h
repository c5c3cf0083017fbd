#pragma once

#include "core/io/export/sheet/sheet_plan.h"

#include <QImage>

namespace metablobs {

/// A sheet's pages side by side, in small. Places are in pixels of the sheet.
struct SheetMap {
    SheetPlan sheet;
    std::vector<QRect> pages;
    QSize size;     ///< of all pages, and the gaps between them
    QImage picture; ///< covers `size`; null until the frames are drawn

    explicit SheetMap(SheetPlan planned);

    QRect rectOf(int cell) const;

    /// Fills `picture`. `plan` is the export that the sheet was planned for.
    void drawFrames(const Scene& scene, const Clip& clip, ExportPlan plan, const std::stop_token& stop);
};

} // namespace metablobs
