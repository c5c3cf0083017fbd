#include "core/clip/drop_matching.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace metablobs {
namespace {

/// Some of a set's places, by index.
struct PlaceSubset {
    std::span<const Vec2> places;
    std::span<std::size_t> indices;

    double spanAlong(double Vec2::*axis) const
    {
        const auto along = [&](std::size_t i) { return places[i].*axis; };
        const auto [low, high] = std::ranges::minmax(indices, {}, along);
        return along(high) - along(low);
    }

    /// It sorts in full, since the order that a partition leaves differs between libraries.
    std::pair<PlaceSubset, PlaceSubset> halves(double Vec2::*axis) const
    {
        std::ranges::sort(indices, {}, [&](std::size_t i) { return std::pair(places[i].*axis, i); });
        return {{places, indices.first(indices.size() / 2)}, {places, indices.subspan(indices.size() / 2)}};
    }
};

void matchByHalves(const PlaceSubset& from, const PlaceSubset& to, std::vector<DropMatch>& matches)
{
    if (from.indices.size() == 1 || to.indices.size() == 1) {
        for (const std::size_t one : from.indices) {
            for (const std::size_t other : to.indices)
                matches.push_back({one, other});
        }
        return;
    }
    const bool wide =
        from.spanAlong(&Vec2::x) + to.spanAlong(&Vec2::x) > from.spanAlong(&Vec2::y) + to.spanAlong(&Vec2::y);
    const auto [firstFrom, secondFrom] = from.halves(wide ? &Vec2::x : &Vec2::y);
    const auto [firstTo, secondTo] = to.halves(wide ? &Vec2::x : &Vec2::y);
    matchByHalves(firstFrom, firstTo, matches);
    matchByHalves(secondFrom, secondTo, matches);
}

/// Swaps the ends of two pairs wherever that lowers the sum of squares. Pairs that are near in the list, as
/// halving leaves it, are tried most.
void untangle(std::span<const Vec2> from, std::span<const Vec2> to, std::vector<DropMatch>& matches)
{
    constexpr std::size_t mostTrials = 20'000'000;
    const std::size_t count = matches.size();
    const int scales = static_cast<int>(std::bit_width(count));
    Random random(count);
    for (std::size_t trial = 0; trial < std::min(200 * count, mostTrials); ++trial) {
        const std::size_t one = trial % count;
        const std::size_t other = one ^ (random.next() & ((std::size_t{2} << random.below(scales)) - 1));
        if (other < count
            && dot(from[matches[one].from] - from[matches[other].from],
                   to[matches[one].to] - to[matches[other].to])
                   < 0.0)
            std::swap(matches[one].to, matches[other].to);
    }
}

std::size_t nearestOf(std::span<const Vec2> places, Vec2 point)
{
    const auto nearest = std::ranges::min_element(
        places, {}, [point](Vec2 place) { return dot(place - point, place - point); });
    return static_cast<std::size_t>(nearest - places.begin());
}

/// Where one basin has a few drops more than it should and another a few less, those would fly from one to
/// the other. Instead each runs into a drop beside it, and is made up for by one that parts.
void groundStrays(std::span<const Vec2> from, std::span<const Vec2> to, double spacing,
                  std::vector<DropMatch>& matches)
{
    const auto lengthOf = [&](const DropMatch& match) { return distance(from[match.from], to[match.to]); };
    std::vector<double> lengths(matches.size());
    std::ranges::transform(matches, lengths.begin(), lengthOf);
    std::ranges::sort(lengths);
    const double longest = std::max(5.0 * spacing, 3.0 * lengths[lengths.size() / 2]);
    std::size_t searchesLeft = 100'000'000 / matches.size();
    for (std::size_t i = 0, count = matches.size(); i < count && searchesLeft > 0; ++i) {
        if (lengthOf(matches[i]) <= longest)
            continue;
        --searchesLeft;
        const DropMatch merging{matches[i].from, nearestOf(to, from[matches[i].from])};
        const DropMatch parting{nearestOf(from, to[matches[i].to]), matches[i].to};
        if (lengthOf(merging) + lengthOf(parting) < lengthOf(matches[i]) / 2.0) {
            matches[i] = merging;
            matches.push_back(parting);
        }
    }
}

} // namespace

std::vector<DropMatch> matchDrops(std::span<const Vec2> from, std::span<const Vec2> to, double spacing)
{
    std::vector<std::size_t> fromIndices(from.size());
    std::vector<std::size_t> toIndices(to.size());
    std::iota(fromIndices.begin(), fromIndices.end(), 0);
    std::iota(toIndices.begin(), toIndices.end(), 0);
    std::vector<DropMatch> matches;
    matchByHalves({from, fromIndices}, {to, toIndices}, matches);
    untangle(from, to, matches);
    groundStrays(from, to, spacing, matches);
    std::ranges::sort(matches, {}, [](const DropMatch& match) { return std::pair(match.from, match.to); });
    return matches;
}

} // namespace metablobs
