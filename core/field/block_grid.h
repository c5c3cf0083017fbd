#pragma once

#include "core/field/block.h"

#include <span>
#include <vector>

namespace metablobs {

/// A picture cut into blocks, and the sources that reach each of them.
class BlockGrid {
public:
    /// Covers the picture and `margin` samples around it. A row of blocks makes one strip, with its own
    /// margin above and below, so neighbouring rows overlap.
    void build(int width, int height, int margin, std::span<const Box> sourceBoxes);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    Box boxOf(int column, int row) const;

    /// Those whose boxes meet the block's whole square, as rising indices into `sourceBoxes`.
    std::span<const int> sourcesOf(int column, int row) const;

    /// The most sources in any block that the box touches.
    int crowdIn(Box box) const;

private:
    Box blocksUnder(Box box) const;

    Box m_area;
    int m_rowStep = Block::side;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<int> m_starts; ///< where each block's run begins in m_sources, and the last one ends
    std::vector<int> m_sources;
};

} // namespace metablobs
