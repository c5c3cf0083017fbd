#include "core/shade/tints/tints.h"

#include "core/color/color_distance.h"
#include "core/shade/tints/matcher.h"

namespace metablobs {
namespace {

constexpr std::size_t mostPickedTints = 8;

/// How good a body a colour makes: vivid, with room left for both shadow and highlight.
double appeal(const Oklab& color)
{
    return std::hypot(color.a, color.b) - 0.7 * std::abs(color.lightness - 0.7);
}

/// The most appealing colours that are clearly unlike each other, best first.
std::vector<Matcher::Entry> vividEntries(const Matcher& matcher)
{
    constexpr double leastDistance = 0.09;
    constexpr double greatestLoss = 0.22;
    std::vector<Matcher::Entry> ranked(matcher.entries().begin(), matcher.entries().end());
    std::ranges::stable_sort(ranked, std::greater{},
                             [](const Matcher::Entry& entry) { return appeal(entry.color); });

    std::vector<Matcher::Entry> picked;
    for (const Matcher::Entry& entry : ranked) {
        if (picked.size() == mostPickedTints
            || appeal(entry.color) < appeal(ranked.front().color) - greatestLoss)
            break;
        const auto isClose = [&](const Matcher::Entry& other) {
            return squaredDistance(entry.color, other.color) < leastDistance * leastDistance;
        };
        if (std::ranges::none_of(picked, isClose))
            picked.push_back(entry);
    }
    return picked;
}

/// Fusing blobs pass through the tints between theirs, so each should be followed by its closest.
void orderByLikeness(std::vector<Matcher::Entry>& entries)
{
    for (auto last = entries.begin(); last + 1 != entries.end(); ++last) {
        const auto gap = [&](const Matcher::Entry& entry) {
            return squaredDistance(entry.color, last->color);
        };
        std::iter_swap(last + 1, std::ranges::min_element(last + 1, entries.end(), {}, gap));
    }
}

} // namespace

std::vector<Tint> tintsOf(const Look& look, const ColorTable& colors)
{
    if (!look.tints.empty())
        return look.tints;
    std::vector<Matcher::Entry> entries = vividEntries(Matcher(look, colors));
    orderByLikeness(entries);
    std::vector<Tint> tints(entries.size());
    std::ranges::transform(entries, tints.begin(), [](const Matcher::Entry& entry) {
        return Tint{entry.index, entry.index};
    });
    return tints;
}

} // namespace metablobs
