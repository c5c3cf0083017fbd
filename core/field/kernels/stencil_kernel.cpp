// The signed distance to a stencil's sides, exact at every pixel. Each 8 x 8 tile measures only the sides
// that are nearly as close to its middle as the closest one. The sign comes from scanline crossings.

#include "core/field/kernels/targets.h"
#include "core/field/stencil/near_sides.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/stencil_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/curve_adder-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

constexpr int tileSide = widestLanes;
constexpr float tileRadius = 5.0F; ///< from the middle to the furthest pixel centre, rounded up
constexpr float unreached = 1e12F;

/// From the offset along a side that starts at 0, and the offset across it.
HWY_INLINE Floats squareToSide(Floats along, Floats across, Floats length)
{
    const Floats beyond = along - hn::Clamp(along, hn::Zero(floats), length);
    return beyond * beyond + across * across;
}

/// Leaves each side's squared distance from a point in `sides.squares`, and returns the least.
HWY_INLINE float measureSides(NearSides& sides, float x, float y)
{
    Floats least = splat(unreached);
    for (std::size_t i = 0; i < sides.x.size(); i += lanes) {
        const Floats dx = splat(x) - load(&sides.x[i]);
        const Floats dy = splat(y) - load(&sides.y[i]);
        const Floats alongX = load(&sides.alongX[i]);
        const Floats alongY = load(&sides.alongY[i]);
        const Floats square =
            squareToSide(dx * alongX + dy * alongY, dy * alongX - dx * alongY, load(&sides.length[i]));
        store(square, &sides.squares[i]);
        least = hn::Min(least, square);
    }
    return hn::GetLane(hn::MinOfLanes(floats, least));
}

/// Lowers the squared distances of a column of a tile to those from one side.
HWY_INLINE void measureSide(const NearSides& sides, std::size_t side, int left, int top,
                            std::array<Floats, tileSide>& squares)
{
    const Floats dx = countFrom(left) - splat(sides.x[side]);
    const Floats alongX = splat(sides.alongX[side]);
    const Floats alongY = splat(sides.alongY[side]);
    const Floats length = splat(sides.length[side]);
    const Floats dy = splat(static_cast<float>(top) - sides.y[side]);
    Floats along = dx * alongX + dy * alongY;
    Floats across = dy * alongX - dx * alongY;
    HWY_UNROLL(8)
    for (Floats& square : squares) {
        square = hn::Min(square, squareToSide(along, across, length));
        along = along + alongY;
        across = across + alongX;
    }
}

HWY_INLINE void measureTile(NearSides& sides, const InsideMask& inside, float range, int left, int top,
                            Block::Sums& distances)
{
    constexpr float half = (tileSide - 1) / 2.0F;
    const float closest =
        std::sqrt(measureSides(sides, static_cast<float>(left) + half, static_cast<float>(top) + half));
    const float limit = std::min(closest + 2.0F * tileRadius, range + tileRadius);

    for (int x = 0; x < tileSide; x += lanes) {
        std::array<Floats, tileSide> squares;
        squares.fill(splat(unreached));
        for (std::size_t first = 0; closest <= limit && first < sides.x.size(); first += lanes) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(floats, load(&sides.squares[first]) <= splat(limit * limit), bits.data());
            for (unsigned near = bits[0]; near != 0; near &= near - 1)
                measureSide(sides, first + std::countr_zero(near), left + x, top, squares);
        }
        for (int y = 0; y < tileSide; ++y) {
            const auto within = lanesIn(inside[top + y] >> left, x);
            const Floats distance = hn::Sqrt(squares[y]);
            store(hn::IfThenElse(within, hn::Neg(distance), distance),
                  &distances[(top + y) * Block::side + left + x]);
        }
    }
}

/// Fills in the whole square, if a side is near it.
HWY_INLINE KeptBlock::State measureBlock(const StencilSource& stencil, Box square, Block::Sums& distances)
{
    thread_local NearSides sides;
    if (!sides.find(stencil, square)) {
        const Vec2 middle = square.corner() + Vec2{Block::side / 2.0, Block::side / 2.0};
        return stencil.figure->encloses(stencil.placed.undo(middle)) ? KeptBlock::State::Inside
                                                                     : KeptBlock::State::Outside;
    }
    const InsideMask inside = insideMask(stencil, square);
    for (int top = 0; top < Block::side; top += tileSide) {
        for (int left = 0; left < Block::side; left += tileSide)
            measureTile(sides, inside, static_cast<float>(stencil.profile.range()), left, top, distances);
    }
    return KeptBlock::State::Near;
}

/// How much of the stencil shows at each pixel; see `weightOfMeanShare`.
HWY_INLINE void weighPatches(const Block& block, const StencilSource& stencil, Block::Sums& shown)
{
    alignas(64) Block::Sums weights;
    weights.fill(static_cast<float>(weightOfMeanShare));
    shown.fill(static_cast<float>(weightOfMeanShare * stencil.meanShare));
    const Vec2 extent{stencil.patchRadius, stencil.patchRadius};
    const Floats perPixel = splat(1.0 / stencil.patchRadius);
    for (const StencilPose::Patch& patch : stencil.patches) {
        const Vec2 centre = stencil.placed.apply({patch.x, patch.y});
        const Box box = pixelsBetween(centre - extent, centre + extent, block.box);
        if (box.empty())
            continue;
        const Box part = lanesOf(block, box);
        const Vec2 first = (block.box.corner() + Vec2{0.5, 0.5} - centre) / stencil.patchRadius;
        const Floats share = splat(patch.share);
        for (int y = part.top; y < part.bottom; ++y) {
            const double down = first.y + y / stencil.patchRadius;
            const Floats left = splat(1.0 - down * down);
            for (int x = part.left; x < part.right; x += lanes) {
                const Floats across = countFrom(x) * perPixel + splat(first.x);
                const Floats near = hn::Max(left - across * across, hn::Zero(floats));
                const Floats weight = near * near * near;
                addTo(&weights[y * Block::side + x], weight);
                addTo(&shown[y * Block::side + x], weight * share);
            }
        }
    }
    for (int i = 0; i < Block::size; i += lanes)
        store(load(&shown[i]) / load(&weights[i]), &shown[i]);
}

} // namespace

void addStencil(Block& block, const StencilSource& stencil)
{
    using State = KeptBlock::State;
    const Box part = lanesOf(block, stencil.box);
    if (part.empty())
        return;

    alignas(64) Block::Sums measured;
    KeptBlock passing;
    KeptBlock& kept = stencil.kept.empty() ? passing : stencil.kept[block.number];
    if (kept.state == State::Unmeasured) {
        kept.state = measureBlock(stencil, block.square(), measured);
        if (kept.state == State::Near && !stencil.kept.empty())
            kept.distances = std::make_unique<Block::Sums>(measured);
    }
    if (kept.state == State::Outside)
        return;
    if (kept.state == State::Inside)
        measured.fill(-unreached);
    const Block::Sums& distances = kept.distances ? *kept.distances : measured;

    alignas(64) Block::Sums shown;
    if (!stencil.patches.empty())
        weighPatches(block, stencil, shown);

    CurveAdder curve(block, stencil);
    for (int x = part.left; x < part.right; x += lanes) {
        Column column;
        for (int y = part.top; y < part.bottom; ++y)
            column[y] = load(&distances[y * Block::side + x]);
        curve.add(x, part.top, std::span(column).subspan(part.top, part.height()));
        stencil.patches.empty() ? curve.finish() : curve.finish(shown);
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(addStencil);
void addStencil(Block& block, const StencilSource& stencil)
{
    HWY_DYNAMIC_DISPATCH(addStencil)(block, stencil);
}

} // namespace metablobs
#endif
