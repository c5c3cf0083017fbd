#include "core/scene/look/look.h"

#include "core/param/param.h"

#include <cmath>

namespace metablobs {
namespace {

void describeColoring(ParamVisitor& visitor, Look& look)
{
    const bool shaded = look.shading != Shading::Field;
    const bool tinted = look.shading == Shading::Bands || look.shading == Shading::Lit;
    visitor.real(look.glow, {.key = "glow",
                             .max = 1.0,
                             .active = tinted,
                             .help = "How brightly blobs light up the background around them.",
                             .keying = Keying::Look});
    visitor.choice(
        look.mixing, {"numbers", "colors"},
        {.key = "mixing",
         .active = tinted,
         .help =
             "Where tints meet: runs through the tints numbered between them, or blends their own colours."});
    visitor.integer(look.background, {.key = "background",
                                      .max = 255,
                                      .role = Role::PaletteIndex,
                                      .active = shaded,
                                      .help = "The palette entry behind the blobs."});
    visitor.integer(look.clearIndex,
                    {.key = "clear_index",
                     .label = "transparent",
                     .min = -1,
                     .max = 255,
                     .role = Role::PaletteIndex,
                     .help = "The palette entry that is see-through in exports; -1 for none."});
    visitor.choice(
        look.dither, {"auto", "off", "on"},
        {.key = "dither",
         .advanced = true,
         .active = shaded || showsBackdrop(look),
         .help = "Blends neighbouring entries in a fixed pattern; auto does so above 32 colours."});
    visitor.integer(look.colors, {.key = "colors",
                                  .min = 1,
                                  .max = paletteSize,
                                  .advanced = true,
                                  .active = shaded || showsBackdrop(look),
                                  .help = "Light and glow choose among this many palette entries, from 0."});
    visitor.list(look.tints,
                 {.key = "tints",
                  .most = mostTints,
                  .role = Role::Tint,
                  .advanced = true,
                  .active = tinted,
                  .help = "The colours that blobs can have; with none, they are picked from the palette."});
}

} // namespace

void describe(ParamVisitor& visitor, Tint& tint)
{
    visitor.integer(tint.first, {.key = "first",
                                 .max = 255,
                                 .role = Role::PaletteIndex,
                                 .help = "The palette entry of the deepest shadow."});
    visitor.integer(tint.last,
                    {.key = "last",
                     .max = 255,
                     .role = Role::PaletteIndex,
                     .help = "The entry of the highlight; the same as first shades that one colour."});
}

void describe(ParamVisitor& visitor, Outline& outline)
{
    const bool drawn = outline.width > 0;
    visitor.integer(outline.width, {.key = "width",
                                    .unit = "px",
                                    .max = 16,
                                    .help = "The outline's exact thickness; 0 for none.",
                                    .keying = Keying::Look});
    visitor.integer(outline.index, {.key = "index",
                                    .max = 255,
                                    .role = Role::PaletteIndex,
                                    .active = drawn,
                                    .help = "The outline's palette entry.",
                                    .keying = Keying::Look});
    visitor.toggle(
        outline.inside,
        {.key = "inside", .active = drawn, .help = "Draws within the edge, so that blobs keep their size."});
}

void describe(ParamVisitor& visitor, ContourLines& contours)
{
    visitor.toggle(contours.show, {.key = "show", .help = "Draws lines of equal level, as on a map."});
    visitor.real(contours.spacing, {.key = "spacing",
                                    .unit = "levels",
                                    .min = 2.0,
                                    .max = 512.0,
                                    .sliderMin = 8.0,
                                    .sliderMax = 128.0,
                                    .active = contours.show,
                                    .help = "The step from one line to the next.",
                                    .keying = Keying::Look});
    visitor.real(contours.width, {.key = "width",
                                  .unit = "px",
                                  .min = 0.25,
                                  .max = 8.0,
                                  .active = contours.show,
                                  .help = "The thickness of the lines."});
    visitor.integer(contours.index, {.key = "index",
                                     .max = 255,
                                     .role = Role::PaletteIndex,
                                     .active = contours.show,
                                     .help = "The palette entry of the lines."});
}

void describe(ParamVisitor& visitor, Look& look)
{
    visitor.choice(
        look.shading, {"field", "bands", "lit", "landscape"},
        {.key = "shading",
         .help = "Shows the level itself, bands of levels, a glossy surface, or land in perspective."});
    const bool lit = look.shading == Shading::Lit;
    const bool land = look.shading == Shading::Landscape;

    visitor.real(look.threshold, {.key = "threshold",
                                  .unit = "levels",
                                  .min = 1.0,
                                  .max = 255.0,
                                  .help = "The level of a blob's edge; lower makes blobs fatter.",
                                  .keying = Keying::Look});
    visitor.toggle(look.smooth,
                   {.key = "smooth",
                    .help = "Draws true colour with soft edges and real transparency, not 256 colours."});
    describeColoring(visitor, look);
    visitor.list(look.bands,
                 {.key = "bands",
                  .most = mostBands,
                  .role = Role::OwnEditor,
                  .active = look.shading == Shading::Bands,
                  .help = "Ranges of levels and their fills; where they overlap, the later one shows."});
    visitor.group(look.sun, {.key = "sun", .active = lit || land, .help = "The light."});
    visitor.group(look.surface,
                  {.key = "surface", .active = lit, .help = "The shape and finish of lit blobs."});
    visitor.group(look.landscape, {.key = "landscape", .active = land, .help = "The field seen as land."});
    visitor.group(look.camera,
                  {.key = "camera", .active = land, .help = "Where the landscape is seen from."});
    visitor.group(look.backdrop, {.key = "backdrop",
                                  .active = !showsSky(look),
                                  .help = "A gradient or a picture in place of the background."});
    visitor.group(look.outline, {.key = "outline", .active = !land, .help = "A line around the blobs."});
    visitor.group(look.contours, {.key = "contours", .active = !land, .help = "Lines of equal level."});
}

bool showsSky(const Look& look)
{
    return look.shading == Shading::Landscape && look.landscape.sky;
}

bool showsBackdrop(const Look& look)
{
    return look.backdrop.type != BackdropType::None && !showsSky(look);
}

int groundEntry(const Look& look)
{
    return look.shading == Shading::Field ? 0 : look.background;
}

int swatchOf(Tint tint)
{
    return static_cast<int>(std::lround(tint.first + (tint.last - tint.first) / brightestLight));
}

} // namespace metablobs
