#include "core/scene/look/band.h"

#include "core/param/param.h"

namespace metablobs {
namespace {

void describeEntries(ParamVisitor& visitor, Fill& fill)
{
    visitor.integer(fill.first, {.key = "first",
                                 .max = 255,
                                 .role = Role::PaletteIndex,
                                 .help = "The palette entry that the fill starts at."});
    visitor.integer(fill.last, {.key = "last",
                                .max = 255,
                                .role = Role::PaletteIndex,
                                .help = "The palette entry that the fill ends at."});
}

void describeLightRange(ParamVisitor& visitor, Fill& fill)
{
    visitor.real(fill.dark, {.key = "dark",
                             .max = brightestLight,
                             .help = "The light at the start of the band: 0 is black, 1 the tint itself."});
    visitor.real(fill.bright, {.key = "bright",
                               .max = brightestLight,
                               .help = "The light at the end of the band: 1 is the tint itself, 1.5 white."});
}

void describePattern(ParamVisitor& visitor, Fill& fill)
{
    describeEntries(visitor, fill);
    if (fill.type != FillType::Xor)
        visitor.real(fill.speed, {.key = "speed",
                                  .unit = "steps/frame",
                                  .min = -32.0,
                                  .max = 32.0,
                                  .sliderMin = -4.0,
                                  .sliderMax = 4.0,
                                  .help = "How fast the plasma flows."});
    visitor.real(fill.scale, {.key = "scale",
                              .unit = "px",
                              .min = 0.125,
                              .max = 64.0,
                              .sliderMin = 0.25,
                              .sliderMax = 8.0,
                              .help = "How many times the pattern is enlarged."});
}

} // namespace

void describe(ParamVisitor& visitor, Fill& fill)
{
    visitor.choice(
        fill.type, {"none", "index", "ramp", "tint", "xor", "plasma", "swirl"},
        {.key = "fill",
         .role = Role::Variant,
         .help = "One palette entry, a ramp of them, the blob's own tint, x xor y, or one of two plasmas."});
    switch (fill.type) {
    case FillType::None:
        break;
    case FillType::Index:
        visitor.integer(fill.index, {.key = "index",
                                     .max = 255,
                                     .role = Role::PaletteIndex,
                                     .help = "The palette entry to paint with."});
        break;
    case FillType::Ramp:
        describeEntries(visitor, fill);
        break;
    case FillType::Tint:
        describeLightRange(visitor, fill);
        break;
    case FillType::Xor:
    case FillType::Plasma:
    case FillType::Swirl:
        describePattern(visitor, fill);
        break;
    }
}

void describe(ParamVisitor& visitor, Band& band)
{
    visitor.integer(
        band.from,
        {.key = "from", .unit = "levels", .max = 255, .help = "The level at which the band starts."});
    visitor.integer(band.to, {.key = "to",
                              .unit = "levels",
                              .max = 255,
                              .help = "The band's last level; 255 takes in all that are higher."});
    describe(visitor, band.fill);
    visitor.integer(band.tint, {.key = "only_tint",
                                .min = Band::anyTint,
                                .max = mostTints - 1,
                                .advanced = true,
                                .help = "Paints only blobs of this tint, such as eyes; -1 paints all."});
    visitor.group(band.stipple, {.key = "stipple",
                                 .advanced = true,
                                 .help = "A second fill, on every other pixel of a checkerboard."});
}

} // namespace metablobs
