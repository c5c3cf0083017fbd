#include "core/scene/blob/stencil.h"

#include "core/base/limits.h"
#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Lettering& lettering)
{
    visitor.text(lettering.text,
                 {.key = "text",
                  .most = 1000,
                  .role = Role::Lines,
                  .help = "The words. Changing them, or how they are set, makes the contours anew."});
    const bool typed = !lettering.text.empty();
    const bool lines = lettering.text.find('\n') != std::string::npos;
    visitor.text(lettering.font,
                 {.key = "font",
                  .role = Role::FontFamily,
                  .active = typed,
                  .help = "The family of an installed font. It is needed only to change the words."});
    visitor.real(lettering.size, {.key = "size",
                                  .unit = "px",
                                  .min = 1,
                                  .max = limits::side,
                                  .sliderMin = 8,
                                  .sliderMax = 400,
                                  .active = typed,
                                  .help = "The size of the type, in pixels to the em."});
    visitor.integer(lettering.weight,
                    {.key = "font_weight",
                     .min = 100,
                     .max = 900,
                     .active = typed,
                     .help = "400 is regular and 700 bold. The font's nearest weight is used."});
    visitor.real(lettering.spacing, {.key = "spacing",
                                     .unit = "em",
                                     .min = -0.5,
                                     .max = 4,
                                     .sliderMin = -0.2,
                                     .sliderMax = 0.6,
                                     .active = typed,
                                     .help = "Room added between letters. Letters that overlap fuse."});
    visitor.toggle(lettering.italic,
                   {.key = "italic", .advanced = true, .active = typed, .help = "Slants the type."});
    visitor.real(lettering.lineHeight, {.key = "line_height",
                                        .unit = "em",
                                        .max = 4,
                                        .sliderMin = 0.6,
                                        .sliderMax = 2,
                                        .active = lines,
                                        .help = "From one line of type to the next."});
    visitor.choice(lettering.align, {"left", "centre", "right"},
                   {.key = "align", .active = lines, .help = "Where lines of different lengths line up."});
    visitor.real(lettering.maxWidth, {.key = "max_width",
                                      .unit = "px",
                                      .max = limits::coordinate,
                                      .sliderMax = 1920,
                                      .advanced = lettering.maxWidth == 0.0,
                                      .active = typed,
                                      .zero = "none",
                                      .help = "Type that would be wider is set smaller. 0 is no limit."});
}

void describe(ParamVisitor& visitor, Swarm& swarm)
{
    visitor.integer(swarm.count,
                    {.key = "count",
                     .max = mostSwarmBlobs,
                     .sliderMax = 400,
                     .zero = "auto",
                     .help = "How many blobs there are. 0 makes each about as wide as a stroke."});
    visitor.real(swarm.scatter,
                 {.key = "scatter",
                  .max = 20,
                  .sliderMax = 5,
                  .help = "How far around the stencil they start, in proportion to its size."});
    visitor.real(
        swarm.stagger,
        {.key = "stagger",
         .max = 0.9,
         .help =
             "The share of the gathering that passes before the last blob sets out. At 0 all fly together."});
}

void describe(ParamVisitor& visitor, Melt& melt)
{
    visitor.toggle(melt.enabled, {.key = "enabled", .help = "Lets the stencil melt."});
    visitor.integer(melt.frame, {.key = "frame",
                                 .max = limits::frame,
                                 .sliderMax = 600,
                                 .active = melt.enabled,
                                 .help = "The last frame at which it is whole."});
    visitor.real(melt.time, {.key = "time",
                             .unit = "s",
                             .min = 0.1,
                             .max = 60,
                             .sliderMin = 0.1,
                             .sliderMax = 5,
                             .active = melt.enabled,
                             .help = "How long it takes until the last of it lets go."});
    visitor.real(melt.thickness, {.key = "thickness",
                                  .max = 1,
                                  .active = melt.enabled,
                                  .help = "How the liquid runs, from water at 0 to honey at 1."});
}

void describe(ParamVisitor& visitor, Stencil& stencil)
{
    describe(visitor, stencil.lettering);
    visitor.real(stencil.gather, {.key = "gather",
                                  .max = 1,
                                  .help = "At 1 the stencil is whole, and at 0 it is scattered into blobs.",
                                  .keying = Keying::Motion});
    visitor.real(stencil.scale, {.key = "scale",
                                 .min = smallestStencilScale,
                                 .max = largestStencilScale,
                                 .sliderMin = 0.1,
                                 .sliderMax = 4,
                                 .help = "Enlarges the stencil about its position.",
                                 .keying = Keying::Motion});
    visitor.real(stencil.angle, {.key = "angle",
                                 .unit = "°",
                                 .min = -3600,
                                 .max = 3600,
                                 .sliderMin = -180,
                                 .sliderMax = 180,
                                 .help = "Turns the stencil clockwise about its position.",
                                 .keying = Keying::Motion});
    visitor.real(stencil.softness, {.key = "softness",
                                    .unit = "px",
                                    .max = 1000,
                                    .sliderMax = 16,
                                    .help = "Rounds the corners off, over about this length.",
                                    .keying = Keying::Motion});
    visitor.toggle(
        stencil.solid,
        {.key = "solid", .help = "While it is whole, blobs bounce off it and liquid runs down it."});
    visitor.group(stencil.swarm, {.key = "swarm",
                                  .advanced = true,
                                  .help = "The blobs that a stencil gathers from, and is torn into."});
    visitor.group(stencil.melt, {.key = "melt", .help = "How a stencil sags, drips and runs away."});
    visitor.polygons(
        stencil.contours,
        {.key = "contours",
         .unit = "px",
         .min = -limits::coordinate,
         .max = limits::coordinate,
         .most = limits::stencilCorners,
         .role = Role::OwnEditor,
         .help = "Polygons, from the position, filled by the even-odd rule. Without them, the text is set."});
}

} // namespace metablobs
