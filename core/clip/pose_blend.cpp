#include "core/clip/pose_blend.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>

namespace metablobs {
namespace {

constexpr double wholeTurn = 2.0 * M_PI;

/// Only a merge or a split changes this.
std::pair<double, std::size_t> buildOf(const BlobPose& blob)
{
    return {blob.kind == BlobKind::Ring ? blob.radius : 0.0, blob.nodes.size()};
}

/// The turn, within half a circle, that best lays each node of `from` on the same node of `to`.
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

/// A point on a body that turns by `angle` between two poses. A straight line would pull it inward.
Vec2 blendOffset(Vec2 from, Vec2 to, double angle, double share)
{
    return rotated(lerp(from, rotated(to, -angle), share), angle * share);
}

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

/// For rings whose nodes are strangers: each node of the finer ring pairs with a place on the other's
/// outline, starting where the two agree best.
std::vector<Vec2> blendOutlines(const BlobPose& from, const BlobPose& to, double share)
{
    const bool fromIsFiner = from.nodes.size() >= to.nodes.size();
    const BlobPose& fine = fromIsFiner ? from : to;
    const BlobPose& coarse = fromIsFiner ? to : from;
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
    std::vector<Vec2> nodes = nodesAlong(outline, bestStart, count);
    for (std::size_t i = 0; i < count; ++i)
        nodes[i] = lerp(fine.nodes[i], nodes[i], fromIsFiner ? share : 1.0 - share);
    return nodes;
}

/// All but the nodes. Sizes and weights stay between their two values even when `share` does not.
BlobPose blendScalars(const BlobPose& from, const BlobPose& to, double share)
{
    const double between = std::clamp(share, 0.0, 1.0);
    BlobPose blob = between < 0.5 ? from : to;
    blob.position = lerp(from.position, to.position, share);
    blob.velocity = lerp(from.velocity, to.velocity, between);
    blob.radius = std::lerp(from.radius, to.radius, between);
    for (double Emission::*amount : {&Emission::weight, &Emission::tint, &Emission::reach, &Emission::inset})
        blob.emission.*amount = std::lerp(from.emission.*amount, to.emission.*amount, between);
    blob.emission.angle =
        from.emission.angle + std::remainder(to.emission.angle - from.emission.angle, 360.0) * between;
    return blob;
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

const BlobPose* BlobFinder::find(BlobId id)
{
    for (std::size_t tried = 0; tried < m_blobs.size(); ++tried) {
        const BlobPose& blob = m_blobs[m_next];
        m_next = (m_next + 1) % m_blobs.size();
        if (blob.id == id && !blob.scenery)
            return &blob;
    }
    return nullptr;
}

PoseBlend::PoseBlend(const Scene& scene)
{
    for (const Blob& blob : scene.blobs) {
        if (blob.kind == BlobKind::Point && blob.motion.type == MotionType::Ride)
            m_hosts[blob.id] = blob.motion.host;
    }
}

void PoseBlend::observe(int step, const Pose& from, const Pose& to)
{
    ++m_observations;
    BlobFinder targets(to);
    for (const BlobPose& blob : from.blobs) {
        const BlobPose* target = blob.scenery ? nullptr : targets.find(blob.id);
        if (!target)
            continue;
        const Builds builds{buildOf(blob), buildOf(*target)};
        const Pairing fresh{.kinship = builds.first == builds.second ? Kinship::SameBody : Kinship::Reshaped,
                            .builds = builds};
        Pairing& pairing = m_pairings.try_emplace(blob.id, fresh).first->second;
        ++pairing.sightings;
        if (blob.kind != BlobKind::Ring)
            continue;
        // A merge or a split trades weight with scenery, which stays where it is. So must the ring.
        if (builds != pairing.builds)
            pairing.kinship = Kinship::Unpaired;
        if (pairing.kinship != Kinship::SameBody)
            continue;

        const double angle = bestFitAngle(blob, *target);
        const auto turns = static_cast<int>(std::round((pairing.angle - angle) / wholeTurn));
        if (turns != (pairing.windings.empty() ? 0 : pairing.windings.back().turns))
            pairing.windings.push_back({step, turns});
        pairing.angle = angle + turns * wholeTurn;
    }
}

void PoseBlend::blend(int step, const Pose& from, const Pose& to, double share, Pose& result) const
{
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
        BlobPose& blended = result.blobs.emplace_back(blendScalars(blob, *target, share));
        if (blob.kind == BlobKind::Point) {
            carryRider(step, from, to, share, blended);
        } else if (kinship == Kinship::Reshaped) {
            blended.nodes = blendOutlines(blob, *target, share);
        } else {
            const double angle = angleBetween(step, blob, *target);
            for (std::size_t i = 0; i < blob.nodes.size(); ++i)
                blended.nodes[i] = blended.position
                                   + blendOffset(blob.nodes[i] - blob.position,
                                                 target->nodes[i] - target->position, angle, share);
        }
    }

    BlobFinder sources(from);
    for (const BlobPose& blob : to.blobs) {
        const bool inBoth = !blob.scenery && sources.find(blob.id);
        if (!(inBoth && kinshipOf(blob.id) != Kinship::Unpaired) && !isFixture(blob, from))
            addFaded(blob, share, inBoth && share <= 0.5, result);
    }
}

PoseBlend::Kinship PoseBlend::kinshipOf(BlobId id) const
{
    const auto found = m_pairings.find(id);
    return found != m_pairings.end() && found->second.sightings == m_observations ? found->second.kinship
                                                                                  : Kinship::Unpaired;
}

double PoseBlend::angleBetween(int step, const BlobPose& from, const BlobPose& to) const
{
    const std::vector<Winding>& windings = m_pairings.at(from.id).windings;
    const auto later = std::ranges::upper_bound(windings, step, {}, &Winding::step);
    return bestFitAngle(from, to) + (later == windings.begin() ? 0 : std::prev(later)->turns) * wholeTurn;
}

void PoseBlend::carryRider(int step, const Pose& from, const Pose& to, double share, BlobPose& rider) const
{
    const auto host = m_hosts.find(rider.id);
    if (host == m_hosts.end() || kinshipOf(host->second) != Kinship::SameBody)
        return;
    const BlobPose& hostBefore = *findBlob(from, host->second);
    const BlobPose& hostAfter = *findBlob(to, host->second);
    rider.position = lerp(hostBefore.position, hostAfter.position, share)
                     + blendOffset(findBlob(from, rider.id)->position - hostBefore.position,
                                   findBlob(to, rider.id)->position - hostAfter.position,
                                   angleBetween(step, hostBefore, hostAfter), share);
}

} // namespace metablobs
