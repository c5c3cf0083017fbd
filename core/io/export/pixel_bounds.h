#pragma once

#include <QRect>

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

} // namespace metablobs
