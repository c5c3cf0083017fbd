#include "core/base/error.h"
#include "core/io/export/png_writer.h"
#include "core/io/export/sheet_data.h"
#include "core/io/export/writers.h"

#include <array>
#include <functional>

namespace metablobs {
namespace {

template <typename Pixel, typename Test>
QRect boundsWhere(const QImage& picture, const Test& isOpaque)
{
    QRect bounds;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(reinterpret_cast<const Pixel*>(picture.constScanLine(y)), picture.width());
        const auto left = static_cast<int>(std::ranges::find_if(row, isOpaque) - row.begin());
        if (left == picture.width())
            continue;
        const auto right = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isOpaque));
        bounds |= QRect(left, y, right - left, 1);
    }
    return bounds;
}

QRect opaqueBounds(const QImage& picture, int clearIndex)
{
    if (picture.format() == QImage::Format_Indexed8)
        return boundsWhere<uchar>(picture, [clearIndex](uchar index) { return index != clearIndex; });
    return boundsWhere<QRgb>(picture, [](QRgb pixel) { return qAlpha(pixel) > 0; });
}

/// All frames lose the same margins, so the pivot is one pixel of every cell.
QRect keptPart(ExportJob& job)
{
    const QRect whole({}, job.plan().size);
    const int clearIndex = job.scene().look.clearIndex;
    if (!job.plan().settings.sheet.trim)
        return whole;
    if (clearIndex < 0) {
        job.notice("nothing was trimmed, because the look has no clear index");
        return whole;
    }
    job.expectPasses(2);
    QRect used;
    job.forEachShot([&](const Shot& shot) { used |= opaqueBounds(job.picture(shot.pose), clearIndex); });
    return used.isEmpty() ? QRect(0, 0, 1, 1) : used;
}

int colorDistance(QRgb a, QRgb b)
{
    int squared = 0;
    for (const int gap :
         {qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b), 2 * (qAlpha(a) - qAlpha(b))})
        squared += gap * gap;
    return squared;
}

/// The picture of a sheet, written a row of cells at a time.
///
/// Unless it is smooth it has one palette, the first frame's. Where the colours cycle, later frames have
/// their indices moved to wherever each colour was then.
class SheetPicture {
public:
    SheetPicture(Output& output, const SheetLayout& layout, const QImage& first, PixelShape pixels)
        : m_layout(layout), m_colors(first.colorTable()), m_blank(std::max(0, clearIndexOf(first))),
          m_band(layout.size.width(), layout.cell.height() + layout.padding, first.format()),
          m_png(output, layout.size, m_colors, pixels)
    {
        if (m_band.isNull())
            throw std::bad_alloc();
    }

    void add(int index, const QImage& picture, QRect kept)
    {
        if (m_layout.cellAt(index).x() == 0) {
            if (index > 0)
                m_png.addRows(m_band, m_band.height());
            m_band.fill(m_blank);
        }
        if (m_colors.isEmpty()) {
            copyCell<QRgb>(index, picture, kept, std::identity());
        } else {
            const auto moved = matchColors(picture.colorTable());
            copyCell<uchar>(index, picture, kept, [&](uchar entry) { return moved[entry]; });
        }
    }

    void finish()
    {
        m_png.addRows(m_band, m_layout.cell.height());
        m_png.finish();
    }

    bool isExact() const { return m_exact; }

private:
    template <typename Pixel, typename Change>
    void copyCell(int index, const QImage& picture, QRect kept, const Change& change)
    {
        const int left = m_layout.cellAt(index).x();
        for (int y = 0; y < kept.height(); ++y) {
            const auto* from = reinterpret_cast<const Pixel*>(picture.constScanLine(kept.y() + y)) + kept.x();
            auto* to = reinterpret_cast<Pixel*>(m_band.scanLine(y)) + left;
            std::transform(from, from + kept.width(), to, change);
        }
    }

    std::array<uchar, paletteSize> matchColors(const QList<QRgb>& colors)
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

    SheetLayout m_layout;
    QList<QRgb> m_colors;
    uint m_blank;
    QImage m_band;
    PngWriter m_png;
    bool m_exact = true;
};

} // namespace

void writeSheet(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    Output output(job.files(), sheetPicturePath(plan.path));
    const QRect kept = keptPart(job);
    const SheetLayout layout = within(plan.settings.path, [&] {
        return layOutSheet(kept.size(), plan.frameCount, plan.settings.sheet, sheetTags(job.scene(), plan));
    });

    SheetData data(job, layout, kept);
    std::optional<SheetPicture> sheet;
    job.forEachShot([&](const Shot& shot) {
        const QImage& picture = job.picture(shot.pose);
        if (!sheet)
            sheet.emplace(output, layout, picture, job.scene().canvas.pixels);
        sheet->add(shot.index, picture, kept);
        data.add(shot);
    });
    sheet->finish();
    output.finish();
    data.finish();
    if (!sheet->isExact())
        job.notice(
            "a sheet has one palette, so colours that the first frame lacks became the nearest that it has");
}

} // namespace metablobs
