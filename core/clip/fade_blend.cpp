#include "core/clip/fade_blend.h"

#include "core/clip/blob_finder.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Only a merge or a split changes this.
std::pair<double, std::size_t> buildOf(const BlobPose& blob)
{
    return {blob.kind == BlobKind::Ring ? blob.radius : 0.0, blob.nodes.size()};
}

std::vector<Vec2> blendOutlines(const BlobPose& from, const BlobPose& to, double share)
{
    const bool fromIsFiner = from.nodes.size() >= to.nodes.size();
    const BlobPose& fine = fromIsFiner ? from : to;
    std::vector<Vec2> nodes = nodesMatching(fromIsFiner ? to : from, fine);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        nodes[i] = lerp(fine.nodes[i], nodes[i], fromIsFiner ? share : 1.0 - share);
    return nodes;
}

/// `yields` leaves the id to another blob of the blended pose.
void addFaded(const BlobPose& blob, double strength, bool yields, Pose& pose)
{
    if (strength <= 0.0)
        return;
    BlobPose& faded = pose.blobs.emplace_back(blob);
    faded.emission.weight *= std::min(strength, 1.0);
    faded.scenery = blob.scenery || yields;
}

} // namespace

bool FadeBlend::observe(int step, const Pose& from, const Pose& to)
{
    if (!m_fades)
        return m_solid.observe(step, from, to);
    ++m_observations;
    BlobFinder targets(to);
    for (const BlobPose& blob : from.blobs) {
        const BlobPose* target = blob.scenery ? nullptr : targets.find(blob.id);
        if (!target)
            continue;
        const std::pair builds(buildOf(blob), buildOf(*target));
        const Pairing fresh{builds.first == builds.second ? Kinship::SameBody : Kinship::Reshaped, builds};
        Pairing& pairing = m_pairings.try_emplace(blob.id, fresh).first->second;
        ++pairing.sightings;
        // A merge or a split trades weight with scenery, which stays where it is. So must the ring.
        if (builds != pairing.builds)
            pairing.kinship = Kinship::Unpaired;
        if (pairing.kinship == Kinship::SameBody)
            m_solid.observeBlob(step, blob, *target);
    }
    return true;
}

void FadeBlend::blend(int step, const Pose& from, const Pose& to, double share, TintMixing mixing,
                      Pose& result) const
{
    if (!m_fades)
        return m_solid.blend(step, from, to, share, mixing, result);
    result.blobs.clear();
    BlobFinder targets(to);
    const auto isFixture = [](const BlobPose& blob, const Pose& other) {
        return blob.scenery && std::ranges::find(other.blobs, blob) != other.blobs.end();
    };

    for (const BlobPose& blob : from.blobs) {
        const BlobPose* target = blob.scenery ? nullptr : targets.find(blob.id);
        const Kinship kinship = target ? kinshipOf(blob.id) : Kinship::Unpaired;
        if (kinship == Kinship::Unpaired) {
            addFaded(blob, isFixture(blob, to) ? 1.0 : 1.0 - share, target && share > 0.5, result);
            continue;
        }
        BlobPose& blended = result.blobs.emplace_back(blendScalars(blob, *target, share, mixing));
        const auto host = m_hosts.find(blob.id);
        if (host != m_hosts.end() && kinshipOf(host->second) == Kinship::SameBody)
            m_solid.carryRider(step, from, to, share, blended);
        else if (kinship == Kinship::Reshaped)
            blended.nodes = blendOutlines(blob, *target, share);
        else if (blob.kind == BlobKind::Ring)
            m_solid.turnRing(step, blob, *target, share, blended);
    }

    BlobFinder sources(from);
    for (const BlobPose& blob : to.blobs) {
        const bool inBoth = !blob.scenery && sources.find(blob.id);
        if (!(inBoth && kinshipOf(blob.id) != Kinship::Unpaired) && !isFixture(blob, from))
            addFaded(blob, share, inBoth && share <= 0.5, result);
    }
}

FadeBlend::Kinship FadeBlend::kinshipOf(BlobId id) const
{
    const auto found = m_pairings.find(id);
    return found != m_pairings.end() && found->second.sightings == m_observations ? found->second.kinship
                                                                                  : Kinship::Unpaired;
}

} // namespace metablobs
