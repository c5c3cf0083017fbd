#pragma once

#include "core/field/block.h"
#include "core/field/sources.h"

namespace metablobs {

/// The classic case: many equal, positive points on whole pixels. One of them is drawn, in fixed point, and
/// the frame is a sum of copies of it. Only its lower half is kept, so that it fits the first-level cache.
class Stamp {
public:
    static constexpr int fractionBits = 8;
    static constexpr int cell = 32;        ///< the side of the squares in which copies are summed
    static constexpr int mostCopies = 256; ///< in one block: each may be off by 1/512 of a level

    struct Pixel {
        int x = 0;
        int y = 0;
    };

    /// Returns whether the points are copies of one stamp, and if so becomes that stamp.
    /// None of them may subtract.
    bool match(std::span<const PointSource> points);

    /// The pixel that holds the centre of one of the points. The positions below count from there.
    Pixel anchorOf(int copy) const { return m_anchors[copy]; }

    /// The share at (x, y) is `columnAt(x)[*rowStartsAt(y)]`. Both take any pixel of a block that a copy
    /// reaches.
    const std::uint16_t* columnAt(int x) const { return m_shares.data() + Block::side + m_extent + x; }
    const std::int32_t* rowStartsAt(int y) const { return m_rowStarts.data() + Block::side + m_extent + y; }

    /// Whether it adds anything to the cell whose corner is at (x, y).
    bool touchesCell(int x, int y) const
    {
        const int gapX = std::max(std::max(x - 1, -x - cell), 0);
        const int gapY = std::max(std::max(y - 1, -y - cell), 0);
        return gapX * gapX + gapY * gapY < m_extent * m_extent;
    }

private:
    struct Pattern {
        std::uint64_t curve = 0;
        double radius = 0.0;
        double weight = 0.0;
        Vec2 phase; ///< of the centre within its pixel
        bool wholeLevels = false;

        bool operator==(const Pattern&) const = default;
    };

    void draw(PointSource point);
    void indexRows();
    int stride() const { return 2 * m_extent + 2 + cell; }

    Pattern m_pattern;
    int m_extent = 0; ///< pixels from the anchor to where it is zero
    std::vector<Pixel> m_anchors;
    std::vector<std::uint16_t> m_shares; ///< rows with a cell's width of zeros between them
    std::vector<std::int32_t> m_rowStarts;
};

} // namespace metablobs
