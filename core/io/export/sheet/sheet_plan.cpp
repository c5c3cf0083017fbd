#include "core/io/export/sheet/sheet_plan.h"

#include "core/io/export/export_job.h"
#include "core/io/export/pixel_bounds.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace metablobs {
namespace {

/// Equal for pictures with the same pixels. Colours that no pixel has may differ, as they do while a palette
/// cycles.
QByteArray digestOf(const QImage& picture)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    const QList<QRgb> colors = picture.colorTable();
    std::array<QRgb, paletteSize> used{};
    for (int y = 0; y < picture.height(); ++y) {
        const QByteArrayView row(picture.constScanLine(y), picture.width() * picture.depth() / 8);
        hash.addData(row);
        if (colors.isEmpty())
            continue;
        for (const uchar index : std::span(picture.constScanLine(y), picture.width()))
            used[index] = colors[index];
    }
    hash.addData({reinterpret_cast<const char*>(used.data()), sizeof used});
    return hash.result();
}

bool isTrimmed(const Scene& scene, const ExportPlan& plan)
{
    return plan.settings.sheet.trim && scene.look.clearIndex >= 0;
}

std::vector<int> cellToEachFrame(const ExportPlan& plan)
{
    std::vector<int> cells(plan.frameCount);
    std::iota(cells.begin(), cells.end(), 0);
    return cells;
}

SheetPlan arrangeSheet(const Scene& scene, const ExportPlan& plan, QRect kept, std::vector<int> cells)
{
    std::vector<int> cellsBefore{0}; // each frame, and the end
    for (const int cell : cells)
        cellsBefore.push_back(std::max(cellsBefore.back(), cell + 1));
    std::vector<SheetTag> tags = sheetTags(scene, plan);
    std::set<int> breaks;
    for (const SheetTag& tag : tags) {
        if (plan.settings.sheet.rangeRows)
            breaks.insert({cellsBefore[tag.frames.first], cellsBefore[tag.frames.last + 1]});
    }
    return {kept, std::move(cells), std::move(tags),
            SheetLayout(kept.size(), cellsBefore.back(), plan.settings.sheet, breaks)};
}

} // namespace

SheetPlan planSheet(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    const bool trimmed = isTrimmed(job.scene(), plan);
    const bool shared = plan.settings.sheet.shareCells;
    // All frames lose the same margins, so the pivot is one pixel of every cell.
    QRect kept = trimmed ? QRect() : QRect({}, plan.size);
    std::vector<int> cells = cellToEachFrame(plan);
    if (trimmed || shared) {
        std::map<QByteArray, int> seen;
        job.expectPasses(2);
        job.forEachShot([&](const Shot& shot) {
            const QImage& picture = job.picture(shot.pose);
            if (trimmed)
                kept |= opaqueBounds(picture, job.scene().look.clearIndex);
            if (shared)
                cells[shot.index] =
                    seen.try_emplace(digestOf(picture), static_cast<int>(seen.size())).first->second;
        });
    }
    return within(plan.settings.path, [&] {
        return arrangeSheet(job.scene(), plan, kept.isEmpty() ? QRect(0, 0, 1, 1) : kept, cells);
    });
}

int mostSheetPages(const Scene& scene, const ExportPlan& plan)
{
    const SheetSettings& settings = plan.settings.sheet;
    const int border = 2 * (settings.margin + settings.extrude);
    const bool wholeFrameFits = std::max(plan.size.width(), plan.size.height()) + border <= settings.pageSize;
    if (settings.pageSize == 0 && (isTrimmed(scene, plan) || settings.shareCells))
        return 1;
    if (!wholeFrameFits && isTrimmed(scene, plan))
        return plan.frameCount;
    return arrangeSheet(scene, plan, {{}, plan.size}, cellToEachFrame(plan)).layout.pageCount();
}

std::vector<std::string> sheetNotices(const Scene& scene, const ExportPlan& plan, const SheetPlan& sheet)
{
    constexpr int safeSide = 4096;
    const auto isTooLarge = [](QSize size) { return std::max(size.width(), size.height()) > safeSide; };
    const SheetSettings& settings = plan.settings.sheet;
    std::vector<std::string> notices;
    if (const QSize size = sheet.layout.largestPage(); isTooLarge(size))
        notices.push_back("the sheet is " + std::to_string(size.width()) + "x" + std::to_string(size.height())
                          + ", and many phones stop at 4096 pixels a side; "
                          + (isTooLarge(sheet.kept.size()) ? "export smaller frames"
                                                           : "a page size of 4096 (--page-size) splits it"));
    if (settings.collision && scene.look.shading == Shading::Landscape)
        notices.emplace_back(
            "collision polygons follow the field from above, and not the landscape's picture");
    if (settings.trim && !isTrimmed(scene, plan))
        notices.emplace_back("nothing was trimmed, because the look has no clear index");
    else if (sheet.kept.size() != plan.size && sheet.layout.cellCount() > 1
             && settings.padding + settings.extrude == 0)
        notices.emplace_back("trimmed frames touch, so an engine that filters may show a neighbour's edge; "
                             "padding or extrude parts them");
    return notices;
}

} // namespace metablobs
