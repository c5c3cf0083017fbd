#include "core/clip/glide.h"

#include "core/base/limits.h"
#include "core/clip/matching.h"

#include <algorithm>
#include <unordered_set>

namespace metablobs {
namespace {

/// How far from its centre a blob is still solid. A point's radius is that of its whole field.
double depthOf(const BlobPose& blob)
{
    return blob.radius * (blob.kind == BlobKind::Ring ? 0.85 : 0.3);
}

void moveWhole(BlobPose& blob, Vec2 position, Vec2 velocity)
{
    for (Vec2& node : blob.nodes)
        node += position - blob.position;
    blob.position = position;
    blob.velocity = velocity;
}

} // namespace

Glide::Glide(const Scene& scene, const Pose& from, const Pose& to, const GlideRules& rules)
    : m_from(from), m_to(to), m_rules(rules), m_mixing(scene.look.mixing)
{
    constexpr std::size_t none = -1;
    const RiderHosts hosts = hostsOfRiders(scene);
    const std::vector<int> partners = matchBlobs(m_from.blobs(), m_to.blobs(), hosts, rules.farthest);
    std::unordered_set<BlobId> ids;
    m_toStrands.assign(m_to.blobs().size(), none);
    for (const BlobPose& blob : m_from.blobs()) {
        const int partner = partners[m_strands.size()];
        m_fromStrands.push_back(m_strands.size());
        ids.insert(blob.id);
        if (partner >= 0)
            m_toStrands[partner] = m_strands.size();
        m_strands.push_back(partner >= 0 ? strandBetween(blob, m_to.blobs()[partner])
                                         : Strand{blob.id, blob, blob, Fate::Goes});
    }
    BlobId freeId = limits::pieceId;
    for (std::size_t i = 0; i < m_toStrands.size(); ++i) {
        const BlobPose& blob = m_to.blobs()[i];
        if (m_toStrands[i] != none)
            continue;
        m_toStrands[i] = m_strands.size();
        m_strands.push_back({ids.contains(blob.id) ? freeId-- : blob.id, blob, blob, Fate::Comes});
    }
    seatRiders(hosts);
    for (Strand& strand : m_strands) {
        if (strand.fate != Fate::Stays && !strand.host)
            leadSpare(strand);
        strand.path = GlidePath(strand.from, strand.to, rules.seconds);
        if (rules.swerves && !strand.host)
            strand.path.swerve(strand.from.kind, rules.territory);
    }
}

/// A ring that is the same body at both ends turns. Any other changes its outline in place.
Glide::Strand Glide::strandBetween(const BlobPose& from, const BlobPose& to)
{
    Strand strand{from.id, from, to};
    if (from.kind != BlobKind::Ring)
        return strand;
    if (from.id == to.id && from.radius == to.radius && from.nodes.size() == to.nodes.size())
        strand.turn = bestFitAngle(from, to);
    else if (from.nodes.size() >= to.nodes.size())
        strand.to.nodes = nodesMatching(to, from);
    else
        strand.from.nodes = nodesMatching(from, to);
    return strand;
}

void Glide::seatRiders(const RiderHosts& hosts)
{
    for (Strand& rider : m_strands) {
        const auto hostId = hosts.find(rider.from.id);
        if (hostId == hosts.end())
            continue;
        const auto host = std::ranges::find_if(m_strands, [&](const Strand& strand) {
            return (rider.fate == Fate::Comes
                    || (strand.fate != Fate::Comes && strand.from.id == hostId->second))
                   && (rider.fate == Fate::Goes
                       || (strand.fate != Fate::Goes && strand.to.id == hostId->second));
        });
        if (host == m_strands.end())
            continue;
        rider.host = host - m_strands.begin();
        rider.from.position -= (rider.fate == Fate::Comes ? host->to : host->from).position;
        rider.to.position -= (rider.fate == Fate::Goes ? host->from : host->to).position;
        if (rider.fate == Fate::Goes)
            rider.to.position = rotated(rider.to.position, host->turn);
        if (rider.fate == Fate::Comes)
            rider.from.position = rotated(rider.from.position, -host->turn);
    }
}

/// Its missing end is just inside the nearest blob that it could flow into, or else a little way on. Any
/// deeper, and the two fields would add up to a flat top.
void Glide::leadSpare(Strand& spare) const
{
    constexpr double neighbourhood = 2.0; // of their radii together
    const auto missing = spare.fate == Fate::Goes ? &Strand::to : &Strand::from;
    BlobPose& end = spare.*missing;
    const BlobPose* nearest = nullptr;
    double least = m_rules.farthest;
    for (const Strand& strand : m_strands) {
        const BlobPose& other = strand.*missing;
        const double gap = distance(other.position, end.position);
        if (strand.fate == Fate::Stays && !strand.host && gap < least
            && gap < neighbourhood * (other.radius + end.radius) && canBecome(end, other)) {
            nearest = &other;
            least = gap;
        }
    }
    const Vec2 run = end.velocity * (spare.fate == Fate::Goes ? m_rules.seconds : -m_rules.seconds) / 2.0;
    if (nearest)
        moveWhole(end,
                  nearest->position
                      + normalized(end.position - nearest->position) * std::min(least, depthOf(*nearest)),
                  nearest->velocity);
    else
        moveWhole(end, end.position + normalized(run) * std::min(length(run), 2.0 * end.radius), {});
}

/// A spare blob keeps most of its size until it is well on its way.
double Glide::Strand::scaleAt(double share) const
{
    const double gone = fate == Fate::Stays ? 0.0 : fate == Fate::Goes ? share : 1.0 - share;
    return 1.0 - gone * gone;
}

/// A rider's ends are offsets from its host.
Vec2 Glide::positionOf(const Strand& strand, double share) const
{
    const BlobPose& from = strand.from;
    const BlobPose& to = strand.to;
    if (strand.host) {
        const Strand& host = m_strands[*strand.host];
        return positionOf(host, share)
               + blendOffset(from.position, to.position, host.turn, share) * host.scaleAt(share);
    }
    return strand.path.at(share);
}

void Glide::place(double share, Pose& pose) const
{
    pose.blobs.clear();
    for (const Strand& strand : m_strands) {
        const BlobPose& from = strand.from;
        const BlobPose& to = strand.to;
        const double scale = strand.scaleAt(share);
        BlobPose& blob = pose.blobs.emplace_back(blendScalars(from, to, share, m_mixing));
        blob.id = strand.id;
        blob.position = positionOf(strand, share);
        for (std::size_t i = 0; i < blob.nodes.size(); ++i)
            blob.nodes[i] =
                blob.position
                + blendOffset(from.nodes[i] - from.position, to.nodes[i] - to.position, strand.turn, share)
                      * scale;
        // With its reach and inset in proportion, a small ring is as solid as a large one.
        for (double* size : {&blob.radius, &blob.emission.reach, &blob.emission.inset})
            *size *= scale;
        if (blob.kind == BlobKind::Stencil && scale != 1.0)
            blob.stencil = Shared<StencilPose>(shrunk(*blob.stencil, scale));
        if (!strand.host)
            m_rules.territory.confine(blob);
    }
}

void Glide::draw(double share, Pose& pose) const
{
    constexpr double instant = 1e-4;
    constexpr double settlingSeconds = 0.3;
    const double settling = std::min(0.25, settlingSeconds / m_rules.seconds);
    place(share, pose);
    const double before = std::max(0.0, share - instant);
    const double after = std::min(1.0, share + instant);
    for (std::size_t i = 0; i < m_strands.size(); ++i)
        pose.blobs[i].velocity = (positionOf(m_strands[i], after) - positionOf(m_strands[i], before))
                                 / ((after - before) * m_rules.seconds);
    m_from.addAfterimages(1.0 - share / settling, m_fromStrands, pose);
    m_to.addAfterimages(1.0 - (1.0 - share) / settling, m_toStrands, pose);
    for (std::size_t i = 0; i < m_strands.size(); ++i)
        addOtherTint(m_strands[i].from, m_strands[i].to, share, m_mixing, i, pose);
}

} // namespace metablobs
