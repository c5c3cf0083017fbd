#pragma once

#include "core/io/export/sheet_tags.h"

#include <QRect>
#include <QString>

namespace metablobs {

/// A grid of equal cells, filled row by row. Engines that slice by size alone can read it too.
struct SheetLayout {
    QSize cell;
    std::vector<int> rowStarts; ///< the index of each row's first cell
    int padding = 0;            ///< between cells, not around the sheet
    QSize size;

    QRect cellAt(int index) const;
};

/// Throws Error when the sheet would be larger than graphics cards take.
SheetLayout layOutSheet(QSize cell, int count, const SheetSettings& settings, std::span<const SheetTag> tags);

/// The two files of the sheet that is exported to `path`.
QString sheetPicturePath(const QString& path);
QString sheetDataPath(const QString& path);

} // namespace metablobs
