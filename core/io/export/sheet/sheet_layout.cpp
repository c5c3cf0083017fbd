#include "core/io/export/sheet/sheet_layout.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace metablobs {
namespace {

constexpr int longestSheetSide = 16'384;

std::string sidesText(QSize size)
{
    return std::to_string(size.width()) + "x" + std::to_string(size.height());
}

/// `fitting` counts the columns and rows that the largest picture holds.
int chooseColumns(int count, QSize pitch, QSize fitting, const SheetSettings& settings)
{
    const bool paged = settings.pageSize > 0;
    if (settings.columns > 0)
        return paged ? std::min(settings.columns, fitting.width()) : settings.columns;
    const int square = static_cast<int>(std::ceil(std::sqrt(1.0 * count * pitch.height() / pitch.width())));
    const bool overflows = paged && count > square * fitting.height();
    return settings.rangeRows || overflows ? fitting.width() : std::min(square, fitting.width());
}

} // namespace

SheetLayout::SheetLayout(QSize cell, int count, const SheetSettings& settings, const std::set<int>& breaks)
    : m_cell(cell), m_pitch(cell + QSize(1, 1) * (2 * settings.extrude + settings.padding)),
      m_inset(settings.margin + settings.extrude)
{
    const int border = 2 * settings.margin - settings.padding; // no padding follows the last cell
    const auto sizeOf = [&](int columns, int rows) {
        return QSize(columns * m_pitch.width() + border, rows * m_pitch.height() + border);
    };
    const bool paged = settings.pageSize > 0;
    const int room = (paged ? settings.pageSize : longestSheetSide) - border;
    const QSize fitting(room / m_pitch.width(), room / m_pitch.height());
    if (fitting.isEmpty())
        throw Error("one frame needs " + sidesText(sizeOf(1, 1)) + " pixels, and the page size is "
                    + std::to_string(settings.pageSize) + "; use larger pages or smaller frames");

    const int most = chooseColumns(count, m_pitch, fitting, settings);
    for (int first = 0; first < count;) {
        m_rowStarts.push_back(first);
        const auto next = breaks.upper_bound(first);
        first = std::min(first + most, next == breaks.end() ? count : *next);
    }
    m_rowStarts.push_back(count);

    m_pageRows = paged ? fitting.height() : rows();
    for (int top = 0; top < rows(); top += m_pageRows) {
        const int bottom = std::min(top + m_pageRows, rows());
        int columns = 0;
        for (int row = top; row < bottom; ++row)
            columns = std::max(columns, m_rowStarts[row + 1] - m_rowStarts[row]);
        m_columns = std::max(m_columns, columns);
        m_pageSizes.push_back(sizeOf(columns, bottom - top));
    }
    if (const QSize size = largestPage(); std::max(size.width(), size.height()) > longestSheetSide)
        throw Error(
            "a sheet of " + std::to_string(count) + " frames would be " + sidesText(size)
            + ", past the limit of " + std::to_string(longestSheetSide)
            + " pixels a side; give it a page size, or use fewer or smaller frames, or other columns");
}

QSize SheetLayout::largestPage() const
{
    return std::accumulate(m_pageSizes.begin(), m_pageSizes.end(), QSize(0, 0),
                           [](QSize all, QSize page) { return all.expandedTo(page); });
}

QRect SheetLayout::rectOf(int cell) const
{
    const int row = rowOf(cell);
    return {QPoint(m_inset + (cell - m_rowStarts[row]) * m_pitch.width(),
                   m_inset + row % m_pageRows * m_pitch.height()),
            m_cell};
}

int SheetLayout::rowOf(int cell) const
{
    return static_cast<int>(std::ranges::upper_bound(m_rowStarts, cell) - m_rowStarts.begin()) - 1;
}

} // namespace metablobs
