#include "core/field/stamp.h"

#include "core/field/kernels/kernels.h"

#include <limits>

namespace metablobs {
namespace {

constexpr std::size_t fewestCopies = 3;
constexpr double largestStampRadius = 512.0;

/// For a point whose box meets the picture, so that its centre fits an int.
int pixelHolding(double coordinate)
{
    const auto whole = static_cast<int>(coordinate);
    return whole > coordinate ? whole - 1 : whole;
}

bool suitsStamp(const PointSource& point)
{
    return point.curve && point.isRound() && point.radius <= largestStampRadius;
}

} // namespace

bool Stamp::match(std::span<const PointSource> points)
{
    if (points.size() < fewestCopies)
        return false;
    m_anchors.resize(points.size());
    Pattern common;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const PointSource& point = points[i];
        if (!suitsStamp(point))
            return false;
        const Pixel anchor = m_anchors[i] = {pixelHolding(point.centre.x), pixelHolding(point.centre.y)};
        const Pattern pattern{point.curve->serial,
                              point.radius,
                              point.weight,
                              {point.centre.x - anchor.x, point.centre.y - anchor.y},
                              point.wholeLevels};
        if (i == 0)
            common = pattern;
        else if (pattern != common)
            return false;
    }
    if (common.phase.y != 0.0 && common.phase.y != 0.5)
        return false; // its halves differ

    if (common != m_pattern) {
        m_pattern = common;
        m_extent = static_cast<int>(std::ceil(common.radius));
        draw(points.front());
        indexRows();
    }
    return true;
}

void Stamp::draw(PointSource point)
{
    constexpr float largest = std::numeric_limits<std::uint16_t>::max();
    point.centre = m_pattern.phase;
    point.box = {-m_extent, 0, m_extent + 1, m_extent + 1};
    m_shares.assign((m_extent + 1) * stride() + 2 * Block::side, 0);

    Block block;
    for (int top = 0; top < point.box.bottom; top += Block::side) {
        for (int left = point.box.left; left < point.box.right; left += Block::side) {
            block.box = overlap(point.box, {left, top, left + Block::side, top + Block::side});
            clearBlock(block);
            addPoint(block, point);
            for (int y = 0; y < block.box.height(); ++y) {
                std::uint16_t* row = &m_shares[(top + y) * stride() + Block::side + m_extent + left];
                for (int x = 0; x < block.box.width(); ++x) {
                    const float share = block.level[y * Block::side + x] * (1 << fractionBits);
                    row[x] = static_cast<std::uint16_t>(std::clamp(share + 0.5F, 0.0F, largest));
                }
            }
        }
    }
}

void Stamp::indexRows()
{
    // Rows above the centre mirror those below it, and the last row is all zeros.
    const int mirror = m_pattern.phase.y == 0.0 ? -1 : 0;
    const int furthest = m_extent + Block::side;
    m_rowStarts.clear();
    for (int y = -furthest; y <= furthest; ++y)
        m_rowStarts.push_back(std::min(y < 0 ? mirror - y : y, m_extent) * stride());
}

} // namespace metablobs
