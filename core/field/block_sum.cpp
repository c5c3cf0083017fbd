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
        constexpr double floatRoom = 16384.0; // up to here a float's step is at most 1/1024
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

/// Chooses between the two kernels for a round point: the quick one, while their errors fit the leeway.
class DiscChooser {
public:
    DiscChooser(const Block& block, Leeway leeway)
        : m_box(block.box), m_onlyAdds(leeway.onlyAdds),
          m_left(leeway.discLevels - (m_onlyAdds ? 256.0 * CurveTable::relativeError : 0.0))
    {
    }

    bool takes(const PointSource& point)
    {
        if (m_left <= 0.0 || !point.curve || !point.isRound() || point.wholeLevels)
            return false;
        const double error = errorOf(point);
        if (error > m_left)
            return false;
        m_left -= error;
        return true;
    }

private:
    /// Most of the error lies near a point's centre, which is outside most of its blocks.
    double errorOf(const PointSource& point) const
    {
        const Vec2 before = m_box.corner() - point.centre;
        const Vec2 gap{std::max(std::max(before.x, -before.x - Block::side), 0.0),
                       std::max(std::max(before.y, -before.y - Block::side), 0.0)};
        const double square = std::min(dot(gap, gap) / (point.radius * point.radius), 1.0);
        const auto& errors = m_onlyAdds ? point.curve->squareExcess : point.curve->squareError;
        return std::abs(point.weight) * errors[static_cast<int>(square * CurveTable::zones)];
    }

    Box m_box;
    bool m_onlyAdds;
    double m_left;
};

} // namespace

void sumBlobs(Block& block, const Sources& sources, std::span<const int> reaching, Leeway leeway)
{
    if (sources.unbounded().empty())
        clearBlock(block);
    else
        fillWithFarPoints(block, sources.points(), sources.unbounded());

    Carry carry(block.level);
    DiscChooser discs(block, leeway);

    constexpr int addsBetweenChecks = 8;
    int added = 0;
    for (const std::size_t index : reaching) {
        if (leeway.clamped && leeway.onlyAdds && ++added % addsBetweenChecks == 0 && isSaturated(block))
            break;
        if (index < sources.points().size()) {
            const PointSource& point = sources.points()[index];
            carry.makeRoom(std::abs(point.weight) * (point.curve ? point.curve->peak() : 1.0));
            (discs.takes(point) ? addDisc : point.isOval() ? addOval : addPoint)(block, point);
        } else if (index < sources.points().size() + sources.rings().size()) {
            const RingSource& ring = sources.rings()[index - sources.points().size()];
            carry.makeRoom(std::abs(ring.weight) * ring.curve->peak());
            (ring.blurred ? addBlurredRing : addRing)(block, ring);
        } else {
            const StencilSource& stencil =
                sources.stencils()[index - sources.points().size() - sources.rings().size()];
            carry.makeRoom(std::abs(stencil.weight) * stencil.curve->peak());
            addStencil(block, stencil);
        }
    }
    for (const LiquidSource& liquid : sources.liquids()) {
        carry.makeRoom(std::abs(liquid.weight()) * liquid.curve().peak());
        addLiquid(block, liquid);
    }
    carry.finish();
}

} // namespace metablobs
