#pragma once

#include "core/io/export/export_job.h"
#include "core/io/export/png_writer.h"
#include "core/io/export/sheet/edge_watch.h"
#include "core/io/export/sheet/sheet_plan.h"

#include <array>
#include <memory>
#include <optional>

namespace metablobs {

/// The pictures of a sheet, written a row of cells at a time. Each is finished by its last cell.
///
/// Unless they are smooth they have one palette, the first frame's. Where the colours cycle, later frames
/// have their indices moved to wherever each colour was then.
class SheetPictures {
public:
    /// Both must outlive this.
    SheetPictures(ExportJob& job, const SheetPlan& sheet);

    /// Takes every frame in turn, and draws those that have a new cell.
    void add(const Shot& shot);

    /// Whether the first frame's palette had every colour.
    bool isExact() const { return m_exact; }

    const EdgeWatch& edges() const { return m_edges; }

private:
    void beginPage(int page, QImage::Format format);
    void endRow(int gap);
    void endPage();
    void addBlankLines(int count);
    std::array<uchar, paletteSize> matchColors(const QList<QRgb>& colors);

    ExportJob& m_job;
    const SheetPlan& m_sheet;
    QList<QRgb> m_colors;
    uint m_blank = 0;
    int m_written = 0; ///< cells
    bool m_exact = true;
    EdgeWatch m_edges;
    QImage m_band; ///< the row of cells that is being filled
    std::unique_ptr<Output> m_output;
    std::unique_ptr<PngWriter> m_png; ///< while a page is open
};

} // namespace metablobs
