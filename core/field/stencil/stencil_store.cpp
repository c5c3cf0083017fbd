#include "core/field/stencil/stencil_store.h"

#include "core/geometry/figure/soften.h"

namespace metablobs {

void StencilStore::age()
{
    // One frame may take several pictures of the field: an inflated surface measures it first.
    constexpr int mostIdle = 3;
    std::erase_if(m_distances, [](KeptDistances& kept) { return ++kept.idle > mostIdle; });
    m_figures.remove_if([](KeptFigure& kept) { return ++kept.idle > mostIdle; });
}

const Figure& StencilStore::figureOf(const StencilPose& pose)
{
    auto kept = std::ranges::find_if(m_figures, [&pose](const KeptFigure& each) {
        return each.softness == pose.softness && each.contours == pose.contours;
    });
    if (kept == m_figures.end())
        kept = m_figures.insert(
            kept, {pose.contours, pose.softness, Figure(softened(*pose.contours, pose.softness))});
    kept->contours = pose.contours; // an equal copy would be compared corner by corner each time
    kept->idle = 0;
    return kept->figure;
}

void StencilStore::lend(std::span<StencilSource> sources, const Layout& layout)
{
    constexpr double mostPixels = 16e6; // 64 MB
    double pixels = 0.0;
    for (const KeptDistances& kept : m_distances)
        pixels += kept.pixels;

    for (StencilSource& source : sources) {
        source.kept = {};
        const double range = source.profile.range();
        const auto kept = std::ranges::find_if(m_distances, [&](const KeptDistances& each) {
            return each.figure == source.figure && each.placed == source.placed && each.range == range
                   && each.layout == layout;
        });
        if (kept == m_distances.end()) {
            m_distances.push_back({source.figure, source.placed, range, layout});
            continue;
        }
        const Box covered = source.box.grown(Block::side);
        if (const double wanted = 1.0 * covered.width() * covered.height();
            kept->blocks.empty() && pixels + wanted <= mostPixels) {
            kept->blocks.resize(layout.blocks);
            pixels += kept->pixels = wanted;
        }
        kept->idle = 0;
        source.kept = kept->blocks;
    }
}

} // namespace metablobs
