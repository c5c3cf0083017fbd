#include "core/io/export/tint_regions.h"

#include "core/field/field.h"

namespace metablobs {
namespace {

/// The mean tint is sum(level * tint) / sum(level), so it passes `tint` where sum(level * (own - tint))
/// passes zero. That sum is the field of the same blobs with other weights.
std::vector<Contour> traceAboveTint(const Scene& bare, Pose pose, const View& view, double tint)
{
    constexpr double justAboveZero = 1e-3;
    std::erase_if(pose.blobs, [](const BlobPose& blob) { return blob.emission.weight <= 0.0; });
    std::erase_if(pose.liquids, [](const LiquidPose& liquid) { return liquid.look.weight <= 0.0; });
    double farthest = 1.0;
    for (const LiquidPose& liquid : pose.liquids)
        farthest = std::max(farthest, std::abs(liquid.look.tint - tint));
    for (const BlobPose& blob : pose.blobs)
        farthest = std::max(farthest, std::abs(blob.emission.tint - tint));
    for (BlobPose& blob : pose.blobs)
        blob.emission.weight *= (blob.emission.tint - tint) / farthest; // stays within the limit of a weight
    for (LiquidPose& liquid : pose.liquids)
        liquid.look.weight *= (liquid.look.tint - tint) / farthest;
    return traceEdge(bare, pose, view, justAboveZero);
}

/// Positive where a tint is stronger than the lower ones, and not far weaker than the higher ones.
float leadOf(int tint, TintBlend blend)
{
    constexpr int overlap = 8;
    const int own = blend.shareOf(tint);
    int lead = own;
    for (int part = 0; part < TintBlend::parts; ++part) {
        if (blend.tint(part) != tint)
            lead = std::min(lead, (blend.tint(part) < tint ? own : overlap * own) - blend.share(part));
    }
    return static_cast<float>(lead);
}

std::vector<TintRegion> traceStrongestTints(const Scene& bare, const Pose& pose, const View& view)
{
    const std::vector<TintBlend> blends = sampleBlends(bare, pose, view);
    std::vector<TintRegion> regions;
    for (int tint = 0; tint < mostTints; ++tint) {
        std::vector<float> leads(blends.size());
        std::ranges::transform(blends, leads.begin(),
                               [tint](TintBlend blend) { return leadOf(tint, blend); });
        if (std::vector<Contour> edges = traceEdge(std::move(leads), view, 0.5); !edges.empty())
            regions.push_back({tint, std::move(edges)});
    }
    return regions;
}

} // namespace

std::pair<int, int> tintsInUse(const Pose& pose)
{
    int lowest = largestTint;
    int highest = 0;
    const auto include = [&](double weight, double tint) {
        if (weight > 0.0) {
            lowest = std::min(lowest, static_cast<int>(std::lround(tint)));
            highest = std::max(highest, static_cast<int>(std::lround(tint)));
        }
    };
    for (const BlobPose& blob : pose.blobs)
        include(blob.emission.weight, blob.emission.tint);
    for (const LiquidPose& liquid : pose.liquids)
        include(liquid.drops.empty() ? 0.0 : liquid.look.weight, liquid.look.tint);
    return {std::min(lowest, highest), highest};
}

std::vector<TintRegion> traceTintRegions(const Scene& scene, const Pose& pose, const View& view)
{
    constexpr double overlap = 0.45;
    const Scene bare{
        .canvas = scene.canvas, .world = {.walls = scene.world.walls}, .falloffs = scene.falloffs};
    if (scene.look.mixing == TintMixing::Colors)
        return traceStrongestTints(bare, pose, view);

    const Vec2 corner{1.0 * view.width, 1.0 * view.height};
    const auto [lowest, highest] = tintsInUse(pose);

    std::vector<TintRegion> regions;
    for (int tint = lowest; tint <= highest; ++tint) {
        std::vector<Contour> edges =
            tint == lowest ? std::vector<Contour>{{{}, {corner.x, 0.0}, corner, {0.0, corner.y}}}
                           : traceAboveTint(bare, pose, view, tint - 0.5);
        if (tint < highest)
            std::ranges::move(traceAboveTint(bare, pose, view, tint + 0.5 + overlap),
                              std::back_inserter(edges));
        regions.push_back({tint, std::move(edges)});
    }
    return regions;
}

} // namespace metablobs
