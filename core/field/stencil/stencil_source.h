#pragma once

#include "core/clip/pose.h"
#include "core/field/block.h"
#include "core/field/curve_table.h"
#include "core/field/ring_profile.h"
#include "core/geometry/figure/figure.h"

#include <span>

namespace metablobs {

/// The signed distances from the pixels of one block to a stencil, once they have been measured.
struct KeptBlock {
    enum class State { Unmeasured, Outside, Inside, Near };

    State state = State::Unmeasured;
    std::unique_ptr<Block::Sums> distances; ///< only for State::Near
};

/// A stencil's contours, in picture pixels. Its beads are PointSources.
struct StencilSource {
    Box box;
    double weight = 0.0;
    double tint = 0.0;
    const CurveTable* curve = nullptr;
    RingProfile profile;
    const Figure* figure = nullptr;
    Similarity placed; ///< from the figure to the picture

    std::span<const StencilPose::Patch> patches;
    double patchRadius = 0.0;
    double meanShare = 1.0;

    /// By the number of the block, or empty. A block is summed by one thread at a time.
    std::span<KeptBlock> kept;
};

/// Where a stencil is partly there, it shows by the mean of the shares of the patches around, each weighed by
/// (1 - d^2 / radius^2)^3. The mean of all of them joins in with the weight below, and so decides where none
/// is near. Shares that are all 1 thus give the exact field, and any change of them is gradual.
constexpr double weightOfMeanShare = 1e-4;

/// In canvas pixels.
inline double patchRadiusOf(const BlobPose& blob)
{
    return 1.5 * blob.stencil->patchSpacing * blob.stencil->scale + blob.emission.reach;
}

inline BlobPose beadPose(const BlobPose& stencil, const StencilPose::Bead& bead)
{
    return {.kind = BlobKind::Point,
            .position = {bead.x, bead.y},
            .radius = bead.radius,
            .emission = {.weight = stencil.emission.weight * bead.share,
                         .falloff = stencil.emission.falloff,
                         .tint = stencil.emission.tint}};
}

} // namespace metablobs
