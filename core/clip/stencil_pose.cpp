#include "core/clip/stencil_pose.h"

#include <algorithm>

namespace metablobs {
namespace {

/// How much of `pose` shows at a patch of `finer`.
float shareAt(const StencilPose& pose, const StencilPose& finer, std::size_t patch)
{
    if (pose.patches.empty())
        return 1.0F;
    if (pose.patches.size() == finer.patches.size())
        return pose.patches[patch].share;
    const Vec2 at{finer.patches[patch].x, finer.patches[patch].y};
    return std::ranges::min(pose.patches, {},
                            [at](const StencilPose::Patch& each) {
                                return distance({each.x, each.y}, at);
                            })
        .share;
}

} // namespace

void StencilPose::addPatch(Vec2 at, double share)
{
    patches.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(share)});
}

void StencilPose::addBead(Vec2 at, double radius, double share)
{
    beads.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(radius),
                     static_cast<float>(share)});
}

double StencilPose::meanShare() const
{
    double sum = 0.0;
    for (const Patch& patch : patches)
        sum += patch.share;
    return patches.empty() ? 1.0 : sum / static_cast<double>(patches.size());
}

StencilPose blended(const StencilPose& from, const StencilPose& to, double share)
{
    const auto between = static_cast<float>(share);
    StencilPose pose = from.patches.size() >= to.patches.size() ? from : to;
    pose.angle = from.angle + std::remainder(to.angle - from.angle, 360.0) * share;
    pose.scale = std::lerp(from.scale, to.scale, share);
    pose.softness = std::lerp(from.softness, to.softness, share);
    for (std::size_t i = 0; i < pose.patches.size(); ++i)
        pose.patches[i].share = std::lerp(shareAt(from, pose, i), shareAt(to, pose, i), between);

    using Bead = StencilPose::Bead;
    if (from.beads.size() == to.beads.size()) {
        for (std::size_t i = 0; i < pose.beads.size(); ++i) {
            for (float Bead::*part : {&Bead::x, &Bead::y, &Bead::radius, &Bead::share})
                pose.beads[i].*part = std::lerp(from.beads[i].*part, to.beads[i].*part, between);
        }
        return pose;
    }
    pose.beads.clear();
    for (const StencilPose* side : {&from, &to}) {
        for (const Bead& bead : side->beads)
            pose.beads.emplace_back(bead).share *= side == &to ? between : 1.0F - between;
    }
    return pose;
}

StencilPose shrunk(StencilPose pose, double factor)
{
    pose.scale *= std::max(factor, 1e-3);
    for (StencilPose::Bead& bead : pose.beads)
        bead.radius *= static_cast<float>(factor);
    return pose;
}

} // namespace metablobs
