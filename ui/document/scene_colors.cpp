#include "ui/document/scene_colors.h"

#include "core/edit/tint_edits.h"
#include "core/scene/scene.h"
#include "core/shade/tints/tints.h"

namespace metablobs {

std::vector<Rgb> tintColors(const Scene& scene)
{
    std::vector<Rgb> swatches;
    if (!showsTints(scene.look))
        return swatches;
    const ColorTable colors = restColors(scene.palette);
    for (const Tint& tint : tintsOf(scene.look, colors))
        swatches.push_back(colors[swatchOf(tint)]);
    return swatches;
}

Rgb colorOfTint(std::span<const Rgb> colors, double tint)
{
    return colors[std::min(static_cast<std::size_t>(std::round(tint)), colors.size() - 1)];
}

} // namespace metablobs
