#include "core/shade/tints/matcher.h"

#include "core/color/color_distance.h"
#include "core/scene/look/look.h"

namespace metablobs {
namespace {

/// The places in a gradient at which an entry fits better than on either side.
struct Anchor {
    int first = 0;
    int last = 0;
    int index = 0;
    double error = 0.0;
};

Anchor anchorFor(std::span<const Matcher::Entry> entries, Rgb color, int place)
{
    const Oklab wanted = toOklab(color);
    Anchor best{.error = HUGE_VAL};
    for (const Matcher::Entry& entry : entries) {
        if (const double error = squaredDistance(entry.color, wanted); error < best.error)
            best = {.first = place, .last = place, .index = entry.index, .error = error};
    }
    return best;
}

void blendBetween(const Anchor& from, const Anchor& to, std::span<Mix> mixes)
{
    std::fill(&mixes[from.first], &mixes[from.last], Mix::solid(from.index));
    for (int place = from.last; place < to.first; ++place)
        mixes[place] = {.low = static_cast<std::uint8_t>(from.index),
                        .high = static_cast<std::uint8_t>(to.index),
                        .share =
                            static_cast<std::uint8_t>(256 * (place - from.last) / (to.first - from.last))};
}

} // namespace

Matcher::Matcher(const Look& look, const ColorTable& colors)
    : m_background{look.background, toOklab(colors[look.background])}
{
    for (int index = 0; index < look.colors; ++index) {
        const auto isSame = [&](const Entry& entry) { return colors[entry.index] == colors[index]; };
        const bool isHole =
            index == look.clearIndex || (isSame(m_background) && look.background != look.clearIndex);
        if (!isHole && std::ranges::none_of(m_entries, isSame))
            m_entries.push_back({index, toOklab(colors[index])});
    }
    if (m_entries.empty())
        m_entries.push_back({look.colors - 1, toOklab(colors[look.colors - 1])});
}

Matcher Matcher::withBackground() const
{
    Matcher wider = *this;
    wider.m_entries.insert(wider.m_entries.begin(), m_background);
    return wider;
}

Matcher Matcher::keptTo(Tint tint, const ColorTable& colors) const
{
    Matcher narrower = *this;
    if (tint.first != tint.last) {
        narrower.m_entries.clear();
        for (int index = std::min(tint.first, tint.last); index <= std::max(tint.first, tint.last); ++index)
            narrower.m_entries.push_back({index, toOklab(colors[index])});
    }
    return narrower;
}

void Matcher::match(std::span<const Rgb> gradient, std::span<Mix> mixes) const
{
    std::vector<Anchor> anchors;
    for (int place = 0; place < std::ssize(gradient); ++place) {
        const Anchor anchor = anchorFor(m_entries, gradient[place], place);
        if (anchors.empty() || anchors.back().index != anchor.index)
            anchors.push_back(anchor);
        else if (anchor.error < anchors.back().error)
            anchors.back() = anchor;
        else if (anchor.error == anchors.back().error)
            anchors.back().last = place;
    }
    std::ranges::fill(mixes, Mix::solid(anchors.back().index));
    std::fill_n(mixes.begin(), anchors.front().first, Mix::solid(anchors.front().index));
    for (std::size_t i = 1; i < anchors.size(); ++i)
        blendBetween(anchors[i - 1], anchors[i], mixes);
}

bool usesDither(const Look& look, const ColorTable& colors)
{
    if (look.dither != Dither::Auto)
        return look.dither == Dither::On;
    return Matcher(look, colors).entries().size() > fewColors;
}

} // namespace metablobs
