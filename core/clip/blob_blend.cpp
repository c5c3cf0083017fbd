#include "core/clip/blob_blend.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace metablobs {
namespace {

/// Control points for `count` nodes whose outline follows `outline`, beginning at its point `start`.
std::vector<Vec2> nodesAlong(std::span<const Vec2> outline, std::size_t start, std::size_t count)
{
    const auto sample = [&](std::size_t node) {
        return outline[(start + node * outline.size() / count) % outline.size()];
    };
    // An outline passes inside its control points, by an eighth of their second difference.
    std::vector<Vec2> nodes(count);
    for (std::size_t i = 0; i < count; ++i)
        nodes[i] = sample(i) * 1.25 - (sample(i + count - 1) + sample(i + 1)) * 0.125;
    return nodes;
}

} // namespace

bool haveSameCast(const Pose& one, const Pose& other)
{
    const auto identity = [](const BlobPose& blob) {
        return std::tuple(blob.id, blob.scenery, blob.nodes.size());
    };
    return std::ranges::equal(one.blobs, other.blobs, {}, identity, identity);
}

bool isAfterimage(const BlobPose& blob)
{
    return blob.scenery && blob.kind == BlobKind::Ring && blob.id >= 0; // obstacles count down from -1
}

RiderHosts hostsOfRiders(const Scene& scene)
{
    RiderHosts hosts;
    for (const Blob& blob : scene.blobs) {
        if (isRider(blob))
            hosts[blob.id] = blob.motion.host;
    }
    return hosts;
}

BlobPose blendScalars(const BlobPose& from, const BlobPose& to, double share, TintMixing mixing)
{
    const double between = std::clamp(share, 0.0, 1.0);
    BlobPose blob = between < 0.5 ? from : to;
    blob.position = lerp(from.position, to.position, share);
    blob.velocity = lerp(from.velocity, to.velocity, between);
    blob.radius = std::lerp(from.radius, to.radius, between);
    for (double Emission::*amount :
         {&Emission::weight, &Emission::reach, &Emission::inset, &Emission::stretch, &Emission::exponent})
        blob.emission.*amount = std::lerp(from.emission.*amount, to.emission.*amount, between);
    if (mixing == TintMixing::Numbers)
        blob.emission.tint = std::lerp(from.emission.tint, to.emission.tint, between);
    blob.emission.angle =
        from.emission.angle + std::remainder(to.emission.angle - from.emission.angle, 360.0) * between;
    if (from.stencil != to.stencil)
        blob.stencil = Shared<StencilPose>(blended(*from.stencil, *to.stencil, between));
    return blob;
}

void addOtherTint(const BlobPose& from, const BlobPose& to, double share, TintMixing mixing,
                  std::size_t place, Pose& pose)
{
    const double lesser = std::min(share, 1.0 - share);
    if (mixing == TintMixing::Numbers || from.emission.tint == to.emission.tint || lesser <= 0.0)
        return;
    BlobPose twin = pose.blobs[place];
    twin.scenery = true;
    twin.emission.tint = (share < 0.5 ? to : from).emission.tint;
    twin.emission.weight *= lesser;
    pose.blobs[place].emission.weight -= twin.emission.weight;
    pose.blobs.push_back(std::move(twin));
}

double bestFitAngle(const BlobPose& from, const BlobPose& to)
{
    double along = 0.0;
    double across = 0.0;
    for (std::size_t i = 0; i < from.nodes.size(); ++i) {
        along += dot(from.nodes[i] - from.position, to.nodes[i] - to.position);
        across += cross(from.nodes[i] - from.position, to.nodes[i] - to.position);
    }
    return std::atan2(across, along);
}

Vec2 blendOffset(Vec2 from, Vec2 to, double angle, double share)
{
    return rotated(lerp(from, rotated(to, -angle), share), angle * share);
}

std::vector<Vec2> nodesMatching(const BlobPose& coarse, const BlobPose& fine)
{
    const std::size_t count = fine.nodes.size();
    const std::vector<Vec2> outline = ringOutline(coarse.nodes, static_cast<int>(count));

    std::size_t bestStart = 0;
    double bestAgreement = -std::numeric_limits<double>::infinity();
    for (std::size_t start = 0; start < outline.size(); ++start) {
        double agreement = 0.0;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 place = outline[(start + i * coarse.nodes.size()) % outline.size()];
            agreement += dot(fine.nodes[i] - fine.position, place - coarse.position);
        }
        if (agreement > bestAgreement) {
            bestAgreement = agreement;
            bestStart = start;
        }
    }
    return nodesAlong(outline, bestStart, count);
}

} // namespace metablobs
