#include "core/clip/pose_blend.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr double wholeTurn = 2.0 * M_PI;

} // namespace

bool PoseBlend::observe(int step, const Pose& from, const Pose& to)
{
    if (!haveSameCast(from, to) || std::ranges::any_of(from.blobs, isAfterimage))
        return false;
    for (std::size_t i = 0; i < from.blobs.size(); ++i) {
        observeBlob(step, from.blobs[i], to.blobs[i]);
    }
    return true;
}

void PoseBlend::blend(int step, const Pose& from, const Pose& to, double share, TintMixing mixing,
                      Pose& result) const
{
    result.blobs.resize(from.blobs.size());
    for (std::size_t place = 0; place < from.blobs.size(); ++place) {
        const BlobPose& blob = from.blobs[place];
        const BlobPose& target = to.blobs[place];
        BlobPose& blended = result.blobs[place];
        blended = blendScalars(blob, target, share, mixing);
        if (blob.kind == BlobKind::Point) {
            carryRider(step, from, to, share, blended);
        } else if (blob.kind == BlobKind::Ring && !blob.scenery) {
            turnRing(step, blob, target, share, blended);
        }
        addOtherTint(blob, target, share, mixing, place, result);
    }
}

void PoseBlend::observeBlob(int step, const BlobPose& from, const BlobPose& to)
{
    if (from.kind != BlobKind::Ring)
        return;
    Turning& turning = m_turnings[from.id];
    const double angle = bestFitAngle(from, to);
    const auto turns = static_cast<int>(std::round((turning.angle - angle) / wholeTurn));
    if (turns != (turning.windings.empty() ? 0 : turning.windings.back().turns))
        turning.windings.push_back({step, turns});
    turning.angle = angle + turns * wholeTurn;
}

void PoseBlend::turnRing(int step, const BlobPose& from, const BlobPose& to, double share,
                         BlobPose& ring) const
{
    const double angle = angleBetween(step, from, to);
    for (std::size_t i = 0; i < from.nodes.size(); ++i)
        ring.nodes[i] = ring.position
                        + blendOffset(from.nodes[i] - from.position, to.nodes[i] - to.position, angle, share);
}

double PoseBlend::angleBetween(int step, const BlobPose& from, const BlobPose& to) const
{
    const std::vector<Winding>& windings = m_turnings.at(from.id).windings;
    const auto later = std::ranges::upper_bound(windings, step, {}, &Winding::step);
    return bestFitAngle(from, to) + (later == windings.begin() ? 0 : std::prev(later)->turns) * wholeTurn;
}

void PoseBlend::carryRider(int step, const Pose& from, const Pose& to, double share, BlobPose& rider) const
{
    const auto host = m_hosts.find(rider.id);
    if (host == m_hosts.end() || !findBlob(from, host->second))
        return;
    const BlobPose& hostBefore = *findBlob(from, host->second);
    const BlobPose& hostAfter = *findBlob(to, host->second);
    rider.position = lerp(hostBefore.position, hostAfter.position, share)
                     + blendOffset(findBlob(from, rider.id)->position - hostBefore.position,
                                   findBlob(to, rider.id)->position - hostAfter.position,
                                   angleBetween(step, hostBefore, hostAfter), share);
}

} // namespace metablobs
