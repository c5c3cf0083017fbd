// Away from its centre, k / distance is so smooth that a polynomial follows it across a whole block. All
// far points are summed at 6 x 6 Chebyshev nodes, and that one sum is interpolated to the pixels, first
// along the rows and then down the columns.

#include "core/field/kernels/targets.h"

#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/field/kernels/far_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

constexpr int order = 6;
constexpr int paddedNodes = 40; ///< order * order, in whole vectors
using AtNodes = std::array<float, paddedNodes>;
using Rows = std::array<std::array<float, Block::side>, order>;

struct Interpolation {
    AtNodes x{}; ///< from the centre of the block's first pixel
    AtNodes y{};
    Rows basis{};  ///< each node's Lagrange polynomial, at each pixel
    Rows folded{}; ///< the even parts of the first half of those, and then their odd parts
};

constexpr Interpolation interpolation = [] {
    std::array<double, order> nodes{-0.96592583, -0.70710678, -0.25881905,
                                    0.25881905,  0.70710678,  0.96592583};
    for (double& node : nodes)
        node = (node + 1.0) * (Block::side - 1) / 2.0;

    Interpolation result;
    for (int i = 0; i < paddedNodes; ++i) {
        result.x[i] = static_cast<float>(nodes[i % order]);
        result.y[i] = static_cast<float>(nodes[i / order % order]);
    }
    for (int node = 0; node < order; ++node) {
        for (int pixel = 0; pixel < Block::side; ++pixel) {
            double product = 1.0;
            for (int other = 0; other < order; ++other)
                product *= other == node ? 1.0 : (pixel - nodes[other]) / (nodes[node] - nodes[other]);
            result.basis[node][pixel] = static_cast<float>(product);
        }
    }
    for (int node = 0; node < order / 2; ++node) {
        for (int pixel = 0; pixel < Block::side; ++pixel) {
            const float mirrored = result.basis[order - 1 - node][pixel];
            result.folded[node][pixel] = (result.basis[node][pixel] + mirrored) / 2.0F;
            result.folded[order / 2 + node][pixel] = (result.basis[node][pixel] - mirrored) / 2.0F;
        }
    }
    return result;
}();

struct NodeSums {
    AtNodes level{};
    std::array<std::optional<AtNodes>, mostTints> tints; ///< as in TintSums
};

HWY_INLINE void sumAtNodes(const Block& block, const PointSource& point, NodeSums& sums)
{
    const Vec2 first = block.box.corner() + Vec2{0.5, 0.5} - point.centre;
    const Floats firstX = splat(first.x);
    const Floats firstY = splat(first.y);
    const Floats alongX = splat(point.along.x);
    const Floats alongY = splat(point.along.y);
    const Floats acrossX = splat(point.across.x);
    const Floats acrossY = splat(point.across.y);
    const Floats strength = splat(point.weight * point.radius);
    AtNodes shares;
    for (int i = 0; i < paddedNodes; i += lanes) {
        const Floats dx = load(&interpolation.x[i]) + firstX;
        const Floats dy = load(&interpolation.y[i]) + firstY;
        const Floats u = dx * alongX + dy * alongY;
        const Floats v = dx * acrossX + dy * acrossY;
        const Floats share = strength / hn::Sqrt(u * u + v * v);
        addTo(&sums.level[i], share);
        store(share, &shares[i]);
    }
    if (!block.tints || point.weight <= 0.0)
        return;
    for (const TintSums::Part part : block.tints->partsOf(point.tint)) {
        if (part.weight == 0.0F)
            continue;
        std::optional<AtNodes>& held = sums.tints[part.sum];
        AtNodes& sum = held ? *held : held.emplace();
        for (int i = 0; i < paddedNodes; i += lanes)
            addTo(&sum[i], load(&shares[i]) * splat(part.weight));
    }
}

HWY_INLINE Floats alongRow(const AtNodes& values, int row, int x)
{
    Floats sum = hn::Zero(floats);
    HWY_UNROLL(6)
    for (int node = 0; node < order; ++node)
        sum += splat(values[row * order + node]) * load(&interpolation.basis[node][x]);
    return sum;
}

/// The nodes lie evenly about the middle, so one even and one odd part give a row and its mirror image.
void interpolate(const AtNodes& values, Block::Sums& sums)
{
    const Rows& folded = interpolation.folded;
    for (int x = 0; x < Block::side; x += lanes) {
        std::array<Floats, order / 2> evens;
        std::array<Floats, order / 2> odds;
        HWY_UNROLL(3)
        for (int row = 0; row < order / 2; ++row) {
            const Floats upper = alongRow(values, row, x);
            const Floats lower = alongRow(values, order - 1 - row, x);
            evens[row] = upper + lower;
            odds[row] = upper - lower;
        }
        for (int y = 0; y < Block::side / 2; ++y) {
            const Floats even = evens[0] * splat(folded[0][y]) + evens[1] * splat(folded[1][y])
                                + evens[2] * splat(folded[2][y]);
            const Floats odd =
                odds[0] * splat(folded[3][y]) + odds[1] * splat(folded[4][y]) + odds[2] * splat(folded[5][y]);
            store(even + odd, &sums[y * Block::side + x]);
            store(even - odd, &sums[(Block::side - 1 - y) * Block::side + x]);
        }
    }
}

} // namespace

void fillWithFarPoints(Block& block, std::span<const PointSource> points, std::span<const int> unbounded)
{
    NodeSums sums;
    for (const int index : unbounded) {
        if (overlap(points[index].box, block.square()).empty())
            sumAtNodes(block, points[index], sums);
    }
    interpolate(sums.level, block.level);
    for (int sum = 0; sum < mostTints; ++sum) {
        if (const std::optional<AtNodes>& values = sums.tints[sum])
            interpolate(*values, block.tints->open(sum));
    }
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(fillWithFarPoints);
void fillWithFarPoints(Block& block, std::span<const PointSource> points, std::span<const int> unbounded)
{
    HWY_DYNAMIC_DISPATCH(fillWithFarPoints)(block, points, unbounded);
}

} // namespace metablobs
#endif
