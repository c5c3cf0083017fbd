#include "core/clip/stencil_pose.h"

namespace metablobs {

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

bool canBlend(const StencilPose& from, const StencilPose& to)
{
    return from.patches.size() == to.patches.size() && from.beads.size() == to.beads.size()
           && from.contours == to.contours;
}

StencilPose blended(const StencilPose& from, const StencilPose& to, double share)
{
    StencilPose pose = from;
    pose.angle += std::remainder(to.angle - from.angle, 360.0) * share;
    pose.scale = std::lerp(from.scale, to.scale, share);
    pose.softness = std::lerp(from.softness, to.softness, share);
    const auto move = [share](float& value, float goal) {
        value = std::lerp(value, goal, static_cast<float>(share));
    };
    for (std::size_t i = 0; i < pose.patches.size(); ++i)
        move(pose.patches[i].share, to.patches[i].share);
    using Bead = StencilPose::Bead;
    for (std::size_t i = 0; i < pose.beads.size(); ++i) {
        for (float Bead::*part : {&Bead::x, &Bead::y, &Bead::radius, &Bead::share})
            move(pose.beads[i].*part, to.beads[i].*part);
    }
    return pose;
}

} // namespace metablobs
