#include "ui/export/sheet_overview.h"

#include "core/io/export/sheet/edge_watch.h"
#include "physics/replay.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace metablobs {
namespace {

std::optional<std::string> findCutOff(ExportJob& job)
{
    const int clearIndex = job.scene().look.clearIndex;
    EdgeWatch edges(clearIndex);
    if (clearIndex >= 0)
        job.forEachShot([&](const Shot& shot) { edges.add(job.picture(shot.pose), shot); });
    return edges.notice();
}

} // namespace

SheetOverview::SheetOverview(QWidget* parent) : QWidget(parent), m_caption(hintLabel({}, this))
{
    nameControl(this, "sheetOverview", tr("Sheet"), tr("Where each frame goes in the sheet."));
    m_caption->setObjectName("sheetCaption");
    QVBoxLayout* column = makeColumn(this);
    column->addStretch();
    column->addWidget(m_caption);
    connect(&m_work, &BackgroundWork::failed, this,
            [this](const QString& reason) { present(nullptr, reason); });
}

void SheetOverview::survey(const std::shared_ptr<const Scene>& scene, const ExportPlan& plan)
{
    if (plan.settings.format != ExportFormat::Sheet)
        return clear();
    m_work.cancel();
    m_caption->setText(tr("Laying out the sheet…"));
    m_work.add([this, scene, plan](const std::stop_token& stop) {
        const Clip clip = replay(scene, stop);
        const ExportWatcher watcher{stop};
        ExportJob job(*scene, clip, plan, watcher);
        const auto bare = std::make_shared<const SheetMap>(planSheet(job));
        std::vector<std::string> notices = sheetNotices(*scene, plan, bare->sheet);
        const QString caption = captionOf(bare->sheet, notices);
        m_work.report(stop, [this, bare, caption] { present(bare, caption); });

        const auto drawn = std::make_shared<SheetMap>(*bare);
        drawn->drawFrames(*scene, clip, plan, stop);
        m_work.report(stop, [this, drawn, caption] { present(drawn, caption); });

        if (const std::optional<std::string> cutOff = findCutOff(job))
            notices.push_back(*cutOff);
        return [this, drawn, noted = captionOf(drawn->sheet, notices)] { present(drawn, noted); };
    });
}

void SheetOverview::clear()
{
    m_work.cancel();
    present(nullptr, {});
}

QString SheetOverview::captionOf(const SheetPlan& sheet, std::span<const std::string> notices)
{
    const auto sides = [](QSize size) { return tr("%1 × %2").arg(size.width()).arg(size.height()); };
    const SheetLayout& layout = sheet.layout;
    QString caption =
        layout.pageCount() == 1
            ? tr("A sheet of %1.").arg(sides(layout.largestPage()))
            : tr("%1 pages of up to %2.").arg(layout.pageCount()).arg(sides(layout.largestPage()));
    caption += ' ' + tr("Cells of %1, %2 to a row.").arg(sides(sheet.kept.size())).arg(layout.columns());
    if (const auto repeats = std::ssize(sheet.cells) - layout.cellCount(); repeats > 0)
        caption += ' ' + tr("Sharing saves %1 of %2.").arg(repeats).arg(sheet.cells.size());
    for (const std::string& notice : notices)
        caption += '\n' + tr("Note: %1.").arg(QString::fromStdString(notice));
    return caption;
}

void SheetOverview::present(std::shared_ptr<const SheetMap> map, const QString& caption)
{
    m_map = std::move(map);
    m_caption->setText(caption);
    update();
}

void SheetOverview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect well(0, 0, width(), m_caption->y() - rowSpacing);
    painter.fillRect(well, palette().alternateBase());
    const QRectF room = well.marginsRemoved(QMargins() + panelMargin);
    if (!m_map || room.isEmpty())
        return;
    QRectF area({}, QSizeF(m_map->size).scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    const double zoom = area.width() / m_map->size.width();
    const QTransform toWidget(zoom, 0.0, 0.0, zoom, area.x(), area.y());

    for (const QRect page : m_map->pages) // a checkerboard would drown small frames
        painter.fillRect(toWidget.mapRect(page), faded(Qt::gray, 0.25));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < 2 * m_map->picture.width());
    painter.drawImage(area, m_map->picture);

    constexpr double leastOutlined = 6.0; // smaller cells would be all outline
    const QSize cell = m_map->sheet.kept.size();
    if (zoom * std::min(cell.width(), cell.height()) >= leastOutlined) {
        painter.setPen(faded(Qt::gray, 0.4));
        for (int index = 0; index < m_map->sheet.layout.cellCount(); ++index)
            painter.drawRect(toWidget.mapRect(m_map->rectOf(index)));
    }
    if (m_map->sheet.tags.size() > 1)
        paintTagNames(painter, toWidget);
}

/// Each stands on the first cell that its animation adds, unless another is in the way.
void SheetOverview::paintTagNames(QPainter& painter, const QTransform& toWidget) const
{
    painter.setFont(smallFont(font()));
    painter.setPen(Qt::white);
    QRegion taken;
    const std::vector<int>& cells = m_map->sheet.cells;
    for (const SheetTag& tag : m_map->sheet.tags) {
        const auto first = cells.begin() + tag.frames.first;
        const auto end = first + tag.frames.count();
        const int earlier = first == cells.begin() ? -1 : *std::max_element(cells.begin(), first);
        const auto added = std::find(first, end, earlier + 1);
        const QString name =
            painter.fontMetrics().elidedText(QString::fromStdString(tag.name), Qt::ElideRight, width() / 4);
        const QRect label(toWidget.map(m_map->rectOf(added == end ? *first : *added).topLeft()),
                          painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(4, 0));
        if (taken.intersects(label))
            continue;
        taken += label;
        painter.fillRect(label, faded(Qt::black, 0.6));
        painter.drawText(label, Qt::AlignCenter | Qt::TextSingleLine, name);
    }
}

} // namespace metablobs
