#include "core/io/export/sheet/sheet_picture.h"

#include "core/io/export/sheet/sheet_files.h"

#include <algorithm>
#include <functional>

namespace metablobs {
namespace {

int colorDistance(QRgb a, QRgb b)
{
    int squared = 0;
    for (const int gap :
         {qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b), 2 * (qAlpha(a) - qAlpha(b))})
        squared += gap * gap;
    return squared;
}

/// Copies `kept` to the band, from the column `left` on, with its outermost pixels repeated `extrude` times.
template <typename Pixel, typename Change>
void copyCell(const QImage& picture, QRect kept, int extrude, QImage& band, int left, const Change& change)
{
    for (int y = 0; y < band.height(); ++y) {
        const int row = kept.y() + std::clamp(y - extrude, 0, kept.height() - 1);
        const auto* from = reinterpret_cast<const Pixel*>(picture.constScanLine(row)) + kept.x();
        auto* first = reinterpret_cast<Pixel*>(band.scanLine(y)) + left;
        auto* end = std::transform(from, from + kept.width(), first, change);
        std::fill_n(first - extrude, extrude, *first);
        std::fill_n(end, extrude, end[-1]);
    }
}

} // namespace

SheetPictures::SheetPictures(ExportJob& job, const SheetPlan& sheet)
    : m_job(job), m_sheet(sheet), m_edges(job.scene().look.clearIndex)
{
}

void SheetPictures::add(const Shot& shot)
{
    const int cell = m_sheet.cells[shot.index];
    if (cell < m_written)
        return;
    const SheetSettings& settings = m_job.plan().settings.sheet;
    const SheetLayout& layout = m_sheet.layout;
    const QImage& picture = m_job.picture(shot.pose);
    if (cell == 0) {
        m_colors = picture.colorTable();
        m_blank = std::max(0, clearIndexOf(picture));
    }
    m_edges.add(picture, shot);
    if (!m_png)
        beginPage(layout.pageOf(cell), picture.format());

    const QRect place = layout.rectOf(cell);
    if (m_colors.isEmpty()) {
        copyCell<QRgb>(picture, m_sheet.kept, settings.extrude, m_band, place.x(), std::identity());
    } else {
        const auto moved = matchColors(picture.colorTable());
        copyCell<uchar>(picture, m_sheet.kept, settings.extrude, m_band, place.x(),
                        [&](uchar entry) { return moved[entry]; });
    }

    m_written = cell + 1;
    if (m_written == layout.cellCount() || layout.pageOf(m_written) != layout.pageOf(cell))
        endPage();
    else if (layout.rectOf(m_written).y() != place.y())
        endRow(settings.padding);
}

void SheetPictures::beginPage(int page, QImage::Format format)
{
    const ExportPlan& plan = m_job.plan();
    const QSize size = m_sheet.layout.pageSize(page);
    m_band = QImage(size.width(), m_sheet.kept.height() + 2 * plan.settings.sheet.extrude, format);
    if (m_band.isNull())
        throw std::bad_alloc();
    m_output = std::make_unique<Output>(m_job.files(), sheetPicturePath(plan.path, page));
    m_png = std::make_unique<PngWriter>(*m_output, size, m_colors, m_job.scene().canvas.pixels);
    addBlankLines(plan.settings.sheet.margin);
}

void SheetPictures::endRow(int gap)
{
    m_png->addRows(m_band, m_band.height());
    addBlankLines(gap);
}

void SheetPictures::endPage()
{
    endRow(m_job.plan().settings.sheet.margin);
    m_png->finish();
    m_png.reset();
    m_output->finish();
}

void SheetPictures::addBlankLines(int count)
{
    m_band.fill(m_blank);
    for (int line = 0; line < count; ++line)
        m_png->addRows(m_band, 1);
}

std::array<uchar, paletteSize> SheetPictures::matchColors(const QList<QRgb>& colors)
{
    std::array<uchar, paletteSize> moved{};
    for (int i = 0; i < paletteSize; ++i) {
        auto match = m_colors.cbegin() + i;
        if (*match != colors[i])
            match = std::ranges::min_element(std::as_const(m_colors), {},
                                             [&](QRgb own) { return colorDistance(own, colors[i]); });
        m_exact = m_exact && *match == colors[i];
        moved[i] = static_cast<uchar>(match - m_colors.cbegin());
    }
    return moved;
}

} // namespace metablobs
