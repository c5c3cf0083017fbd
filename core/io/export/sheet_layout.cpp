#include "core/io/export/sheet_layout.h"

#include "core/base/error.h"
#include "core/io/export/output.h"

#include <algorithm>

namespace metablobs {

QRect SheetLayout::cellAt(int index) const
{
    return {QPoint(index % columns * (cell.width() + padding), index / columns * (cell.height() + padding)),
            cell};
}

SheetLayout layOutSheet(QSize cell, int count, const SheetSettings& settings)
{
    constexpr int longestSheetSide = 16'384;
    const int across = cell.width() + settings.padding;
    const int down = cell.height() + settings.padding;
    const int square = static_cast<int>(std::ceil(std::sqrt(1.0 * count * down / across)));
    const int fitting = (longestSheetSide + settings.padding) / across;
    const int columns = std::min(count, settings.columns > 0 ? settings.columns : std::min(square, fitting));
    const int rows = (count - 1) / columns + 1;
    const QSize size(columns * across - settings.padding, rows * down - settings.padding);
    if (std::max(size.width(), size.height()) > longestSheetSide)
        throw Error("a sheet of " + std::to_string(count) + " frames would be " + std::to_string(size.width())
                    + "x" + std::to_string(size.height()) + ", past the limit of "
                    + std::to_string(longestSheetSide)
                    + " pixels a side; use fewer or smaller frames, or other columns");
    return {cell, columns, settings.padding, size};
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
