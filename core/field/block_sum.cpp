#include "core/field/block_sum.h"

#include "core/field/kernels/kernels.h"

#include <optional>

namespace metablobs {
namespace {

/// Floats drop small shares from a large sum. So that heavy positive and negative blobs still cancel,
/// a sum that may have grown large is moved into doubles, and the floats start again from zero.
class Carry {
public:
    explicit Carry(Block::Sums& sums) : m_sums(sums) {}

    /// Call before adding a source whose shares are at most `levels` from zero.
    void makeRoom(double levels)
    {
        constexpr double floatRoom = 65536.0; // where a float's step is 1/128
        m_load += levels;
        if (m_load <= floatRoom)
            return;
        if (!m_carried)
            m_carried.emplace();
        for (int i = 0; i < Block::size; ++i)
            (*m_carried)[i] += std::exchange(m_sums[i], 0.0F);
        m_load = std::min(levels, floatRoom / 2.0);
    }

    void finish()
    {
        for (int i = 0; m_carried && i < Block::size; ++i)
            m_sums[i] = static_cast<float>((*m_carried)[i] + m_sums[i]);
    }

private:
    Block::Sums& m_sums;
    double m_load = 0.0;
    std::optional<std::array<double, Block::size>> m_carried;
};

/// The most levels by which `addDisc` is wrong in this block. Most of its error lies near a point's centre.
double discError(const Block& block, const PointSource& point)
{
    const Vec2 gap{std::max({block.box.left - point.centre.x, point.centre.x - block.box.right, 0.0}),
                   std::max({block.box.top - point.centre.y, point.centre.y - block.box.bottom, 0.0})};
    const auto zone = static_cast<int>(std::min(length(gap) / point.radius, 1.0) * CurveTable::zones);
    return std::abs(point.weight) * point.curve->squareError[std::max(zone - 1, 0)];
}

void sumPoint(Block& block, const PointSource& point)
{
    const bool isDisc = point.curve && point.isRound() && !point.wholeLevels;
    if (isDisc && block.allowance > 0.0 && block.spend(discError(block, point)))
        addDisc(block, point);
    else
        addPoint(block, point);
}

} // namespace

void sumBlobs(Block& block, const Sources& sources, std::span<const int> reaching)
{
    clearBlock(block);
    if (!sources.unbounded().empty())
        addFarPoints(block, sources.points(), sources.unbounded());

    Carry carry(block.level);
    for (const std::size_t index : reaching) {
        if (index < sources.points().size()) {
            const PointSource& point = sources.points()[index];
            carry.makeRoom(std::abs(point.weight) * (point.curve ? point.curve->peak() : 1.0));
            sumPoint(block, point);
        } else {
            const RingSource& ring = sources.rings()[index - sources.points().size()];
            carry.makeRoom(std::abs(ring.weight) * ring.curve->peak());
            (ring.blurred ? addBlurredRing : addRing)(block, ring);
        }
    }
    carry.finish();
}

} // namespace metablobs
