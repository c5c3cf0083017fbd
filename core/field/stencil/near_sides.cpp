#include "core/field/stencil/near_sides.h"

#include "core/geometry/polygon.h"

namespace metablobs {

bool NearSides::find(const StencilSource& stencil, Box square)
{
    constexpr double blockRadius = 0.71 * Block::side;
    constexpr Vec2 toMiddle{(Block::side - 1) / 2.0, (Block::side - 1) / 2.0};
    const Vec2 middle = square.corner() + Vec2{0.5, 0.5} + toMiddle;
    const Vec2 own = stencil.placed.undo(middle);
    const double scale = stencil.placed.scale();
    const double furthest = stencil.profile.range() + blockRadius;
    const std::optional<Vec2> nearest = stencil.figure->nearestTo(own, furthest / scale);
    if (!nearest)
        return false;

    for (std::vector<float>* values : {&x, &y, &alongX, &alongY, &length})
        values->clear();
    const double limit = std::min(furthest, distance(*nearest, own) * scale + 2.0 * blockRadius);
    const auto isNear = [most = limit / scale](Vec2 gap) { return dot(gap, gap) <= most * most; };
    stencil.figure->forEachSide([&](const Bounds& bounds) { return isNear(bounds.gapTo(own)); },
                                [&](const Figure::Side& side) {
                                    if (!isNear(nearestOnSegment(side.from, side.to, own) - own))
                                        return;
                                    // Only the part that is near, since floats could not hold a long side at
                                    // a high zoom.
                                    const Vec2 from = stencil.placed.apply(side.from) - middle;
                                    const Vec2 run = stencil.placed.apply(side.to) - middle - from;
                                    const Vec2 along = run == Vec2{} ? Vec2{1.0, 0.0} : normalized(run);
                                    const double foot = -dot(from, along);
                                    const double first = std::max(foot - limit, 0.0);
                                    add(from + along * first + toMiddle, along,
                                        std::min(foot + limit, dot(run, along)) - first);
                                });
    while (x.size() % group != 0)
        add({1e9, 1e9}, {1.0, 0.0}, 0.0);
    squares.resize(x.size());
    return true;
}

void NearSides::add(Vec2 from, Vec2 along, double span)
{
    x.push_back(static_cast<float>(from.x));
    y.push_back(static_cast<float>(from.y));
    alongX.push_back(static_cast<float>(along.x));
    alongY.push_back(static_cast<float>(along.y));
    length.push_back(static_cast<float>(std::max(span, 0.0)));
}

InsideMask insideMask(const StencilSource& stencil, Box square)
{
    const Similarity placed{stencil.placed.offset - square.corner(), stencil.placed.axis};
    const Vec2 lean{std::abs(placed.axis.x), std::abs(placed.axis.y)};
    InsideMask mask{};
    stencil.figure->forEachSide(
        [&](const Bounds& bounds) {
            const Vec2 middle = placed.apply(bounds.middle());
            const Vec2 half = bounds.size() / 2.0;
            return middle.x - dot(lean, half) < Block::side
                   && std::abs(middle.y - Block::side / 2.0)
                          < Block::side / 2.0 + lean.y * half.x + lean.x * half.y;
        },
        [&](const Figure::Side& side) {
            const Vec2 from = placed.apply(side.from);
            const Vec2 to = placed.apply(side.to);
            const int last = pixelFrom(std::max(from.y, to.y), 0, Block::side);
            for (int row = pixelFrom(std::min(from.y, to.y), 0, Block::side); row < last; ++row) {
                const double share = std::clamp((row + 0.5 - from.y) / (to.y - from.y), 0.0, 1.0);
                const int column = pixelFrom(from.x + (to.x - from.x) * share, 0, Block::side);
                mask[row] ^= column < Block::side ? ~std::uint64_t{0} << column : 0;
            }
        });
    return mask;
}

} // namespace metablobs
