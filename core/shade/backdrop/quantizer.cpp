#include "core/shade/backdrop/quantizer.h"

#include "core/color/color_distance.h"
#include "core/scene/look/look.h"
#include "core/shade/rows.h"

namespace metablobs {
namespace {

constexpr Mix unknownMix{.pattern = 1};

} // namespace

void Quantizer::update(const Look& look, const ColorTable& colors)
{
    const Choices choices{colors, look.colors, look.background, look.clearIndex};
    if (choices == m_choices)
        return;
    const Matcher solid(look, colors);
    const Matcher matcher = look.background == look.clearIndex ? solid : solid.withBackground();
    m_entries.assign(matcher.entries().begin(), matcher.entries().end());
    m_known = std::vector<std::atomic<Mix>>(std::size_t{1} << 18);
    for (std::atomic<Mix>& mix : m_known)
        mix.store(unknownMix, std::memory_order_relaxed);
    m_choices = choices;
}

void Quantizer::replace(int replaced, Plane<const Argb> source, const DitherGrid& dither,
                        Plane<std::uint8_t> indices)
{
    forEachRow(indices.height, [&](int y) {
        const DitherGrid::Row thresholds = dither.row(y);
        const Argb* colors = source.row(y);
        std::uint8_t* row = indices.row(y);
        for (int x = 0; x < indices.width; ++x) {
            if (row[x] == replaced)
                row[x] = mixFor(colorOf(colors[x])).pick(thresholds[x & (DitherGrid::period - 1)]);
        }
    });
}

Mix Quantizer::mixFor(Rgb color)
{
    std::atomic<Mix>& known = m_known[(color.r >> 2) << 12 | (color.g >> 2) << 6 | color.b >> 2];
    Mix mix = known.load(std::memory_order_relaxed);
    if (mix.pattern == unknownMix.pattern) {
        mix = search(cutToSixBits(color));
        known.store(mix, std::memory_order_relaxed);
    }
    return mix;
}

Mix Quantizer::search(Rgb color) const
{
    // A pair costs its distance from the colour, and some of the variance that its dither shows as grain.
    constexpr double grainWeight = 0.05;
    constexpr std::size_t mostAnchors = 8; // one of the pair is among this many nearest entries
    struct Candidate {
        double error = 0.0;
        const Matcher::Entry* entry = nullptr;
    };
    const Oklab wanted = toOklab(color);
    std::array<Candidate, paletteSize + 1> storage;
    const std::span candidates = std::span(storage).first(m_entries.size());
    std::ranges::transform(m_entries, candidates.begin(), [&](const Matcher::Entry& entry) {
        return Candidate{squaredDistance(entry.color, wanted), &entry};
    });
    const std::span anchors = candidates.first(std::min(mostAnchors, candidates.size()));
    std::ranges::partial_sort(candidates, anchors.end(), {}, &Candidate::error);

    Mix best = Mix::solid(anchors.front().entry->index);
    double leastCost = anchors.front().error;
    for (const Candidate& anchor : anchors) {
        for (const Candidate& other : candidates) {
            const double gap = squaredDistance(other.entry->color, anchor.entry->color);
            const double toward = (gap - (other.error - anchor.error)) / 2.0;
            if (other.error < anchor.error || toward <= 0.0)
                continue;
            const double share = toward / gap;
            const double cost = anchor.error - toward * share + grainWeight * share * (1.0 - share) * gap;
            if (cost >= leastCost)
                continue;
            leastCost = cost;
            best = {.low = static_cast<std::uint8_t>(anchor.entry->index),
                    .high = static_cast<std::uint8_t>(other.entry->index),
                    .share = static_cast<std::uint8_t>(std::min(share * 256.0, double{Mix::halfway}))};
        }
    }
    return best;
}

} // namespace metablobs
