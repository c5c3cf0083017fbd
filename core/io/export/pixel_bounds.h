#pragma once

#include <QImage>

namespace metablobs {

/// The bounds of the pixels for which `holds(y)(x)` is true.
template <typename RowTest>
QRect boundsWhere(QSize size, RowTest holds)
{
    QRect bounds;
    for (int y = 0; y < size.height(); ++y) {
        const auto holdsAt = holds(y);
        int left = 0;
        int right = size.width() - 1;
        while (left <= right && !holdsAt(left))
            ++left;
        while (left < right && !holdsAt(right))
            --right;
        if (left <= right)
            bounds |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return bounds;
}

/// For an Indexed8 or a 32-bit picture.
inline QRect opaqueBounds(const QImage& picture, int clearIndex)
{
    return boundsWhere(picture.size(), [&, indexed = picture.format() == QImage::Format_Indexed8](int y) {
        return [=, row = picture.constScanLine(y)](int x) {
            return indexed ? row[x] != clearIndex : qAlpha(reinterpret_cast<const QRgb*>(row)[x]) > 0;
        };
    });
}

} // namespace metablobs
