#include "core/io/export/sheet_layout.h"

#include "core/base/error.h"
#include "core/io/export/output.h"

#include <algorithm>
#include <set>

namespace metablobs {
namespace {

/// The cells that must begin a row, and then `count`.
std::set<int> rowBreaks(int count, const SheetSettings& settings, std::span<const SheetTag> tags)
{
    std::set<int> breaks{0, count};
    for (const SheetTag& tag : tags) {
        if (settings.rangeRows)
            breaks.insert({tag.cells.first, tag.cells.last + 1});
    }
    return breaks;
}

} // namespace

QRect SheetLayout::cellAt(int index) const
{
    const auto row = std::ranges::upper_bound(rowStarts, index) - 1;
    return {QPoint((index - *row) * (cell.width() + padding),
                   static_cast<int>(row - rowStarts.begin()) * (cell.height() + padding)),
            cell};
}

SheetLayout layOutSheet(QSize cell, int count, const SheetSettings& settings, std::span<const SheetTag> tags)
{
    constexpr int longestSheetSide = 16'384;
    const int across = cell.width() + settings.padding;
    const int down = cell.height() + settings.padding;
    const int square = static_cast<int>(std::ceil(std::sqrt(1.0 * count * down / across)));
    const int fitting = (longestSheetSide + settings.padding) / across;
    const int usual = settings.rangeRows ? fitting : std::min(square, fitting);
    const int most = settings.columns > 0 ? settings.columns : usual;
    const std::set<int> breaks = rowBreaks(count, settings, tags);
    std::vector<int> rowStarts;
    int columns = 0;
    for (int first = 0; first < count;) {
        const int length = std::min(most, *breaks.upper_bound(first) - first);
        rowStarts.push_back(first);
        columns = std::max(columns, length);
        first += length;
    }
    const auto rows = static_cast<int>(rowStarts.size());
    const QSize size(columns * across - settings.padding, rows * down - settings.padding);
    if (std::max(size.width(), size.height()) > longestSheetSide)
        throw Error("a sheet of " + std::to_string(count) + " frames would be " + std::to_string(size.width())
                    + "x" + std::to_string(size.height()) + ", past the limit of "
                    + std::to_string(longestSheetSide)
                    + " pixels a side; use fewer or smaller frames, or other columns");
    return {cell, std::move(rowStarts), settings.padding, size};
}

QString sheetPicturePath(const QString& path)
{
    return siblingPath(path, "png");
}

QString sheetDataPath(const QString& path)
{
    return path.endsWith(".png", Qt::CaseInsensitive) ? siblingPath(path, "json") : path;
}

} // namespace metablobs
