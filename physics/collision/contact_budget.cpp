#include "physics/collision/contact_budget.h"

#include <cstdint>
#include <unordered_map>

namespace metablobs {
namespace {

/// Names the square that holds the body's centre, in a grid with squares of 1 to 1.4 inner radii: too small
/// for two bodies that lie apart to share.
std::uint64_t cellOf(const Body& body)
{
    // Box2D pairs up all nodes within 3 px, so the smallest bodies count as larger than they are.
    const double radius = std::max(body.innerRadius(), body.nodeCount() > 1 ? 6.0 : 2.0);
    const double level = std::ceil(2.0 * std::log2(radius));
    const double side = std::exp2(level / 2.0);
    const auto index = [side](double coordinate) {
        return static_cast<std::uint64_t>(std::llround(coordinate / side)) & 0xffffff;
    };
    return static_cast<std::uint64_t>(level) << 48 | index(body.centre().x) << 24 | index(body.centre().y);
}

} // namespace

void keepContactBudget(std::span<Body* const> bodies, int contacts)
{
    // 2000 default rings in a pile have about 60,000 contacts.
    constexpr int manyContacts = 20'000;
    constexpr int enoughContacts = 120'000;
    constexpr int tooManyContacts = 240'000;
    constexpr int mostSqueezedIntoCell = 4;

    std::vector<Body*> queue(bodies.begin(), bodies.end());
    std::stable_partition(queue.begin(), queue.end(), [](const Body* body) { return body->isSolid(); });
    const auto solidCount = static_cast<std::size_t>(std::ranges::count_if(queue, &Body::isSolid));
    const std::size_t keptCount = contacts > tooManyContacts ? solidCount * 3 / 4 : solidCount;

    std::unordered_map<std::uint64_t, int> cells(queue.size());
    int exceptions = contacts < manyContacts ? 16 : 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        int& inCell = cells[cellOf(*queue[i])];
        const bool fits =
            i < keptCount ? inCell < mostSqueezedIntoCell : inCell == 0 && contacts < enoughContacts;
        const bool solid = fits || exceptions-- > 0;
        queue[i]->setSolid(solid);
        inCell += solid ? 1 : 0;
    }
}

} // namespace metablobs
