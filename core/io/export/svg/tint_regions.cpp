#include "core/io/export/svg/tint_regions.h"

#include "core/field/field.h"

#include <limits>

namespace metablobs {
namespace {

/// The mean tint is sum(level * tint) / sum(level), so it passes `tint` where sum(level * (own - tint))
/// passes zero. That sum is the field of the same blobs with other weights.
std::vector<float> sampleAboveTint(const Scene& bare, Pose pose, const View& view, double tint)
{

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
    std::vector<float> samples = sampleField(bare, pose, view);
    for (float& sample : samples)
        sample -= 1e-3F; // where there is no field, there is no tint
    return samples;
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

/// Overlapping tints cannot make a region reach under the next where the field jumps. The lowest has only
/// higher ones around it, so its edge is put as far out as it can be.
void addRegion(std::vector<TintRegion>& regions, int tint, const SampledField& lead, double level)
{
    if (std::vector<Edge> edges = lead.edgesAt(level, regions.empty() ? 1.0 : 0.5); !edges.empty())
        regions.push_back({tint, std::move(edges)});
}

std::vector<TintRegion> traceStrongestTints(const Scene& bare, const Pose& pose, const View& view)
{
    const std::vector<TintBlend> blends = sampleBlends(bare, pose, view);
    const auto [lowest, highest] = tintsInUse(pose);
    std::vector<TintRegion> regions;
    for (int tint = std::max(lowest - 1, 0); tint <= std::min(highest + 1, mostTints - 1); ++tint) {
        std::vector<float> leads(blends.size());
        std::ranges::transform(blends, leads.begin(),
                               [tint](TintBlend blend) { return leadOf(tint, blend); });
        addRegion(regions, tint, {view, std::move(leads)}, 0.5);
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

    const auto [lowest, highest] = tintsInUse(pose);

    std::vector<TintRegion> regions;
    for (int tint = lowest; tint <= highest; ++tint) {
        std::vector<float> leads = tint == lowest
                                       ? std::vector(static_cast<std::size_t>(view.width) * view.height,
                                                     std::numeric_limits<float>::max())
                                       : sampleAboveTint(bare, pose, view, tint - 0.5);
        if (tint < highest)
            std::ranges::transform(leads, sampleAboveTint(bare, pose, view, tint + 0.5 + overlap),
                                   leads.begin(), [](float own, float next) { return std::min(own, -next); });
        addRegion(regions, tint, {view, std::move(leads)}, 0.0);
    }
    return regions;
}

} // namespace metablobs
