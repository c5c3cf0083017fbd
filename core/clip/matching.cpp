#include "core/clip/matching.h"

#include "core/base/assignment.h"

#include <algorithm>
#include <unordered_set>

namespace metablobs {
namespace {

/// Travel counts squared, so that paths do not cross and no blob has to outrun the rest.
double costOfPairing(const BlobPose& blob, const BlobPose& other)
{
    const double growth = 2.0 * (blob.radius - other.radius);
    const double recolouring = 3.0 * (blob.radius + other.radius)
                               * std::min(1.0, std::abs(blob.emission.tint - other.emission.tint));
    const Vec2 travel = other.position - blob.position;
    return dot(travel, travel) + growth * growth + recolouring * recolouring;
}

class BlobMatcher {
public:
    BlobMatcher(std::span<const BlobPose> from, std::span<const BlobPose> to, const RiderHosts& hosts,
                double farthest)
        : m_from(from), m_to(to), m_hosts(hosts), m_farthest(farthest), m_partners(from.size(), -1),
          m_taken(to.size())
    {
    }

    std::vector<int> run()
    {
        pairById();
        const std::vector<int> rows =
            leftToRight(m_from, [this](int place) { return m_partners[place] < 0; });
        const std::vector<int> columns = leftToRight(m_to, [this](int place) { return !m_taken[place]; });
        const std::size_t groups = std::max(rows.size(), columns.size()) / largestGroup + 1;
        const auto slice = [groups](std::span<const int> places, std::size_t group) {
            return places.first(places.size() * (group + 1) / groups).subspan(places.size() * group / groups);
        };
        for (std::size_t group = 0; group < groups; ++group)
            pairByPlace(slice(rows, group), slice(columns, group));
        return m_partners;
    }

private:
    /// In a crowd, so are all that can be.
    void pairById()
    {
        std::unordered_set<BlobId> bound;
        for (const auto& [rider, host] : m_hosts)
            bound.insert({rider, host});
        std::unordered_map<BlobId, int> places;
        for (int place = 0; place < std::ssize(m_to); ++place)
            places.emplace(m_to[place].id, place);
        const bool crowded = m_from.size() > largestGroup;
        for (std::size_t i = 0; i < m_from.size(); ++i) {
            const BlobPose& blob = m_from[i];
            const auto own = places.find(blob.id);
            if (own != places.end() && !m_taken[own->second]
                && (crowded || blob.scenery || bound.contains(blob.id))) {
                m_partners[i] = own->second;
                m_taken[own->second] = true;
            }
        }
    }

    std::vector<int> leftToRight(std::span<const BlobPose> blobs, FunctionRef<bool(int)> isFree) const
    {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(blobs); ++place) {
            if (isFree(place) && !m_hosts.contains(blobs[place].id))
                places.push_back(place);
        }
        std::ranges::stable_sort(places, {}, [blobs](int place) { return blobs[place].position.x; });
        return places;
    }

    void pairByPlace(std::span<const int> rows, std::span<const int> columns)
    {
        constexpr double forbidden = 1e12; // above any squared distance between coordinates
        const auto cost = [&](int row, int column) {
            const BlobPose& blob = m_from[rows[row]];
            const BlobPose& other = m_to[columns[column]];
            const bool allowed =
                blob.id == other.id
                || (canBecome(blob, other) && distance(blob.position, other.position) <= m_farthest);
            return allowed ? costOfPairing(blob, other) : forbidden;
        };
        const std::vector<int> chosen =
            cheapestAssignment(static_cast<int>(rows.size()), static_cast<int>(columns.size()), cost);
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (chosen[row] >= 0 && cost(row, chosen[row]) < forbidden)
                m_partners[rows[row]] = columns[chosen[row]];
        }
    }

    std::span<const BlobPose> m_from;
    std::span<const BlobPose> m_to;
    const RiderHosts& m_hosts;
    double m_farthest;
    std::vector<int> m_partners;
    std::vector<bool> m_taken;
};

} // namespace

bool canBecome(const BlobPose& blob, const BlobPose& other)
{
    const Emission& own = blob.emission;
    const Emission& theirs = other.emission;
    return blob.kind == other.kind && (blob.kind == BlobKind::Ring || blob.kind == BlobKind::Point)
           && blob.scenery == other.scenery && own.weight * theirs.weight > 0.0
           && own.falloff == theirs.falloff && own.ringField == theirs.ringField
           && own.pointField == theirs.pointField && own.snap == theirs.snap;
}

std::vector<int> matchBlobs(std::span<const BlobPose> from, std::span<const BlobPose> to,
                            const RiderHosts& hosts, double farthest)
{
    return BlobMatcher(from, to, hosts, farthest).run();
}

} // namespace metablobs
