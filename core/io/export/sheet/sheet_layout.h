#pragma once

#include "core/scene/export_settings.h"

#include <QRect>

#include <set>
#include <vector>

namespace metablobs {

/// A grid of equal cells, filled row by row and page by page. Engines that slice by size alone can read it
/// too.
class SheetLayout {
public:
    /// `breaks` are cells that must begin a row. Throws Error when a cell does not fit a page, or a picture
    /// would be larger than graphics cards take.
    SheetLayout(QSize cell, int count, const SheetSettings& settings, const std::set<int>& breaks = {});

    int cellCount() const { return m_rowStarts.back(); }
    int pageCount() const { return static_cast<int>(m_pageSizes.size()); }
    QSize pageSize(int page) const { return m_pageSizes[page]; }

    /// The least size that holds every page.
    QSize largestPage() const;

    /// Of the longest row, and of all pages together.
    int columns() const { return m_columns; }
    int rows() const { return static_cast<int>(m_rowStarts.size()) - 1; }

    int pageOf(int cell) const { return rowOf(cell) / m_pageRows; }

    /// On its page, and without its extruded edges.
    QRect rectOf(int cell) const;

private:
    int rowOf(int cell) const;

    QSize m_cell;
    QSize m_pitch; ///< from one cell to the next
    int m_inset;   ///< from a page's edge to the nearest cell
    int m_columns = 0;
    int m_pageRows = 0;
    std::vector<int> m_rowStarts; ///< the first cell of each row, and then the number of cells
    std::vector<QSize> m_pageSizes;
};

} // namespace metablobs
