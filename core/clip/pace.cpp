#include "core/clip/pace.h"

#include "core/clip/blob_blend.h"
#include "core/clip/blob_finder.h"

#include <algorithm>

namespace metablobs {
namespace {

/// The share of a blob's area that looks different, though the blob may not have moved.
double restyledShare(const Emission& own, const Emission& next)
{
    constexpr double fullWeight = 255.0;
    const double oddness = std::abs(own.stretch - 1.0) + (own.exponent == 2.0 ? 0.0 : 0.2);
    const double turn = toRadians(std::abs(std::remainder(next.angle - own.angle, 180.0)));
    return std::abs(next.weight - own.weight) / fullWeight
           + (std::min(1.0, std::abs(next.tint - own.tint)) + std::abs(next.stretch - own.stretch)
              + turn * oddness)
                 / 4.0;
}

/// The same for a stencil that turns, gathers or melts.
double restyledShare(const StencilPose& own, const StencilPose& next)
{
    return std::abs(next.meanShare() - own.meanShare())
           + toRadians(std::abs(std::remainder(next.angle - own.angle, 360.0))) / 4.0;
}

void addMovement(const BlobPose& blob, const BlobPose& next, StepSize& step)
{
    const double moved = distance(blob.position, next.position);
    const std::size_t count = blob.nodes.size();
    step.centre = std::max(step.centre, moved);
    step.area += (restyledShare(blob.emission, next.emission) + restyledShare(*blob.stencil, *next.stencil))
                 * M_PI * blob.radius * blob.radius;
    step.point = std::max(step.point, count == 0 ? moved : 0.0);
    if (count == 0)
        step.area += 2.0 * moved * blob.radius
                     + M_PI * std::abs(next.radius - blob.radius) * (next.radius + blob.radius) / 2.0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 rim = (blob.nodes[(i + 1) % count] - blob.nodes[(i + count - 1) % count]) / 2.0;
        step.node = std::max(step.node, distance(blob.nodes[i], next.nodes[i]));
        step.area += std::abs(cross(next.nodes[i] - blob.nodes[i], rim));
    }
}

/// For the blobs of `pose` that are born or die in the step.
void addAbsences(const Pose& pose, const Pose& other, StepSize& step)
{
    BlobFinder finder(other);
    for (const BlobPose& blob : pose.blobs) {
        if (blob.scenery || finder.find(blob.id))
            continue;
        step.area += M_PI * blob.radius * blob.radius;
        step.node = std::max(step.node, blob.nodes.empty() ? 0.0 : blob.radius);
    }
}

} // namespace

StepSize measureStep(const Pose& before, const Pose& after)
{
    const bool eventful = !haveSameCast(before, after);
    const bool remade = eventful && std::ranges::any_of(after.blobs, isAfterimage);
    StepSize step;
    BlobFinder later(after);
    for (const BlobPose& blob : before.blobs) {
        const BlobPose* next = blob.scenery ? nullptr : later.find(blob.id);
        if (next && next->nodes.size() == blob.nodes.size() && !(eventful && next->radius != blob.radius))
            addMovement(blob, *next, step);
    }
    if (eventful && !remade) {
        addAbsences(before, after, step);
        addAbsences(after, before, step);
    }
    return step;
}

StepSize largerOf(StepSize one, StepSize other)
{
    return {std::max(one.centre, other.centre), std::max(one.node, other.node),
            std::max(one.area, other.area), std::max(one.point, other.point)};
}

double timesOver(StepSize step, StepSize bound)
{
    constexpr double rounding = 1e-9;
    return std::max({step.centre / (bound.centre + rounding), step.node / (bound.node + rounding),
                     step.area / (bound.area + rounding)});
}

Pace paceOf(std::span<const StepSize> steps, int second, bool looped)
{
    Pace pace;
    StepSize sum;
    const auto add = [&](int place, double sign) {
        const StepSize& step = steps[place % steps.size()];
        sum = {sum.centre + sign * step.centre, sum.node + sign * step.node, sum.area + sign * step.area};
    };
    for (int place = 0; place < std::ssize(steps) + (looped ? second - 1 : 0); ++place) {
        add(place, 1.0);
        if (place >= second)
            add(place - second, -1.0);
        if (place + 1 < second)
            continue;
        pace.slowestSecond = std::min(pace.slowestSecond, std::max(sum.area, 0.0));
        pace.fastestSecond = largerOf(pace.fastestSecond, sum);
    }
    for (const StepSize& step : steps) {
        pace.largest = largerOf(pace.largest, step);
        pace.leastArea = std::min(pace.leastArea, step.area);
    }
    return pace;
}

} // namespace metablobs
