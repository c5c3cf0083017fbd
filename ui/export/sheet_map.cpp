#include "ui/export/sheet_map.h"

#include "core/io/export/export_job.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace metablobs {

SheetMap::SheetMap(SheetPlan planned) : sheet(std::move(planned))
{
    constexpr double wantedAspect = 2.0;
    const SheetLayout& layout = sheet.layout;
    const QSize largest = layout.largestPage();
    const int gap = 1 + std::max(largest.width(), largest.height()) / 16;
    const QSize pitch = largest + QSize(gap, gap);
    const auto across = static_cast<int>(
        std::ceil(std::sqrt(wantedAspect * layout.pageCount() * pitch.height() / pitch.width())));
    QRect all;
    for (int page = 0; page < layout.pageCount(); ++page) {
        pages.emplace_back(QPoint(page % across * pitch.width(), (page / across) * pitch.height()),
                           layout.pageSize(page));
        all |= pages.back();
    }
    size = all.size();
}

QRect SheetMap::rectOf(int cell) const
{
    return sheet.layout.rectOf(cell).translated(pages[sheet.layout.pageOf(cell)].topLeft());
}

void SheetMap::drawFrames(const Scene& scene, const Clip& clip, ExportPlan plan, const std::stop_token& stop)
{
    constexpr double longestSide = 1024.0;
    const double zoom = std::min(1.0, longestSide / std::max(size.width(), size.height()));
    const double scale = std::exchange(plan.settings.scale, 1);
    const double shrink = std::min(1.0, zoom * scale);
    const auto shrunk = [shrink](int side) { return static_cast<int>(std::ceil(side * shrink)); };
    plan.view = {shrunk(plan.view.width), shrunk(plan.view.height), plan.view.scale * shrink,
                 plan.view.origin};
    const QRectF kept = QTransform::fromScale(shrink / scale, shrink / scale).mapRect(QRectF(sheet.kept));

    picture = QImage((size * zoom).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    const ExportWatcher watcher{stop};
    ExportJob job(scene, clip, plan, watcher);
    int drawn = 0;
    job.forEachShot([&](const Shot& shot) {
        if (sheet.cells[shot.index] == drawn)
            painter.drawImage(rectOf(drawn++), job.picture(shot.pose), kept);
    });
}

} // namespace metablobs
