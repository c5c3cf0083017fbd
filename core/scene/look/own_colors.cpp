#include "core/scene/look/own_colors.h"

#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, OwnColors& own)
{
    const auto entry = [&](int& index, std::string_view key, double min, std::string_view help) {
        visitor.integer(index, {.key = key, .min = min, .max = paletteSize - 1, .help = help});
    };
    describe(visitor, own.scheme);
    visitor.list(own.cycles, {.key = "cycles", .help = "The palette's cycles."});
    visitor.list(own.tints, {.key = "tints", .most = mostTints, .help = "The look's tints."});
    visitor.list(own.fills, {.key = "fills",
                             .most = 2 * mostBands,
                             .help = "The entries of each band's fill, and then of its stipple."});
    entry(own.background, "background", 0, "The look's background.");
    entry(own.clearIndex, "clear_index", -1, "The look's clear index.");
    entry(own.outline, "outline", 0, "The outline's entry.");
    entry(own.contours, "contours", 0, "The contour lines' entry.");
    visitor.integer(own.colors,
                    {.key = "usable", .min = 1, .max = paletteSize, .help = "The look's number of colours."});
    visitor.real(own.glow, {.key = "glow", .max = 1.0, .help = "The look's glow."});
    visitor.toggle(own.antialias, {.key = "antialias", .help = "Whether the surface had soft edges."});
}

void checkRules(const OwnColors& own)
{
    checkRules(Palette{.own = own.scheme, .cycles = own.cycles});
}

} // namespace metablobs
