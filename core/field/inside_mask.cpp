#include "core/field/inside_mask.h"

namespace metablobs {
namespace {

static_assert(Block::side == 64, "a row of a block is one word of the mask");

/// The bits from `first` on.
std::uint64_t bitsFrom(int first)
{
    return first < Block::side ? ~std::uint64_t{0} << first : 0;
}

/// Flips the pixels to the right of a curve that only rises or only falls. For a curve that is left of the
/// block it flips bits of `wholeRows` instead.
void flipRightOf(const Bezier& curve, Vec2 corner, InsideMask& mask, std::uint64_t& wholeRows)
{
    const int first = pixelFrom(std::min(curve.start.y, curve.end.y) - corner.y, 0, Block::side);
    const int last = pixelFrom(std::max(curve.start.y, curve.end.y) - corner.y, 0, Block::side);
    if (curve.high().x <= corner.x) {
        wholeRows ^= bitsFrom(first) ^ bitsFrom(last);
        return;
    }

    // Solves rise = 2 lead t + bend t^2, in the form that stays accurate as the curve straightens.
    const double lead = std::abs(curve.lead.y);
    const double bend = std::abs(curve.trail.y) - lead;
    for (int row = first; row < last; ++row) {
        const double rise = std::abs(corner.y + row + 0.5 - curve.start.y);
        const double divisor = lead + std::sqrt(std::max(lead * lead + bend * rise, 0.0));
        const double t = divisor > rise ? rise / divisor : (rise > 0.0 ? 1.0 : 0.0);
        mask[row] ^= bitsFrom(pixelFrom(curve.at(t).x - corner.x, 0, Block::side));
    }
}

} // namespace

InsideMask insideMask(std::span<const Bezier> outline, Vec2 corner)
{
    InsideMask mask{};
    std::uint64_t wholeRows = 0;
    for (const Bezier& curve : outline) {
        const Vec2 low = curve.low() - corner;
        if (std::max(std::max(low.x, low.y) - Block::side, corner.y - curve.high().y) > 0.0)
            continue;
        if (curve.lead.y * curve.trail.y >= 0.0) {
            flipRightOf(curve, corner, mask, wholeRows);
            continue;
        }
        const auto [before, after] = curve.splitAt(curve.lead.y / (curve.lead.y - curve.trail.y));
        flipRightOf(before, corner, mask, wholeRows);
        flipRightOf(after, corner, mask, wholeRows);
    }
    for (int row = 0; row < Block::side; ++row)
        mask[row] ^= 0 - (wholeRows >> row & 1);
    return mask;
}

} // namespace metablobs
