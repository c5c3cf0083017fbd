#pragma once

#include "core/field/block.h"
#include "core/scene/look/look.h"

#include <algorithm>
#include <utility>

namespace metablobs {

/// What a block sums of its sources' positive shares, beside the level. To mix numbers these are the shares
/// themselves and the shares times their tints. To mix colours there is a sum for each whole tint.
class TintSums {
public:
    static constexpr int mass = 0;
    static constexpr int tinted = 1;

    /// A source's shares go into sum number `sum`, times `weight`.
    struct Part {
        int sum = 0;
        float weight = 0.0F;
    };

    void reset(TintMixing mixing)
    {
        m_mixing = mixing;
        m_isOpen = {};
    }

    /// The second weighs nothing for most sources.
    std::array<Part, 2> partsOf(double tint) const
    {
        if (m_mixing == TintMixing::Numbers)
            return {{{mass, 1.0F}, {tinted, static_cast<float>(tint)}}};
        const double within = std::clamp(tint, 0.0, double{largestTint});
        const auto below = static_cast<int>(within);
        const auto fraction = static_cast<float>(within - below);
        return {{{below, 1.0F - fraction}, {below + 1, fraction}}};
    }

    bool isOpen(int sum) const { return m_isOpen[sum]; }

    /// A block meets few tints, so a sum is set to zero only when it is first wanted.
    Block::Sums& open(int sum)
    {
        if (!std::exchange(m_isOpen[sum], true))
            m_sums[sum].fill(0.0F);
        return m_sums[sum];
    }

private:
    alignas(64) std::array<Block::Sums, mostTints> m_sums;
    std::array<bool, mostTints> m_isOpen{};
    TintMixing m_mixing = TintMixing::Numbers;
};

} // namespace metablobs
