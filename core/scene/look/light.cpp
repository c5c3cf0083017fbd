#include "core/scene/look/light.h"

#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Sun& sun)
{
    visitor.real(sun.azimuth,
                 {.key = "azimuth",
                  .unit = "°",
                  .min = -360.0,
                  .max = 360.0,
                  .sliderMax = 360.0,
                  .help = "Where the light comes from: 0 is the right of the picture, 90 its top.",
                  .keying = Keying::Look});
    visitor.real(sun.elevation, {.key = "elevation",
                                 .unit = "°",
                                 .max = 90.0,
                                 .help = "How high the sun stands: 0 grazes, 90 is straight above.",
                                 .keying = Keying::Look});
    visitor.color(sun.color, {.key = "color",
                              .help = "The colour of the sunlight, as far as the palette can show it.",
                              .keying = Keying::Look});
    visitor.real(sun.intensity, {.key = "intensity",
                                 .max = 4.0,
                                 .sliderMax = 2.0,
                                 .help = "The light on a surface that faces the sun.",
                                 .keying = Keying::Look});
    visitor.real(sun.ambient, {.key = "ambient",
                               .max = 1.0,
                               .help = "The light that also reaches the shadows.",
                               .keying = Keying::Look});
    visitor.real(sun.decay, {.key = "decay",
                             .max = 50.0,
                             .sliderMax = 10.0,
                             .advanced = true,
                             .help = "How much the sunlight fades across the picture, as a near lamp's does.",
                             .keying = Keying::Look});
}

void describe(ParamVisitor& visitor, Surface& surface)
{
    visitor.choice(surface.profile, {"round", "dome", "cushion", "linear", "inflate"},
                   {.key = "profile",
                    .help = "How the surface rises from a blob's edge. Inflate makes fused blobs one body."});
    const bool followsLevel = surface.profile != Profile::Inflate;
    visitor.real(surface.height, {.key = "height",
                                  .unit = "px",
                                  .max = 2000.0,
                                  .sliderMax = 100.0,
                                  .active = followsLevel || surface.color == BaseColor::Height,
                                  .help = "How far blobs bulge toward you.",
                                  .keying = Keying::Look});
    visitor.real(
        surface.gloss,
        {.key = "gloss", .max = 1.0, .help = "The brightness of the highlight.", .keying = Keying::Look});
    visitor.real(surface.highlightSize, {.key = "highlight_size",
                                         .unit = "°",
                                         .min = 2.0,
                                         .max = 60.0,
                                         .advanced = true,
                                         .active = surface.gloss > 0.0,
                                         .help = "Small looks wet, and large looks waxy.",
                                         .keying = Keying::Look});
    visitor.real(surface.translucency,
                 {.key = "translucency",
                  .max = 1.0,
                  .help = "Light that passes through a blob and gathers on its far side.",
                  .keying = Keying::Look});
    visitor.real(surface.depth, {.key = "depth",
                                 .unit = "levels",
                                 .min = 1.0,
                                 .max = 2000.0,
                                 .sliderMin = 1.0,
                                 .sliderMax = 500.0,
                                 .advanced = true,
                                 .active = followsLevel,
                                 .help = "How far above the threshold the surface reaches its full height.",
                                 .keying = Keying::Look});
    visitor.choice(
        surface.color, {"tint", "height"},
        {.key = "color_by",
         .advanced = true,
         .help = "Colours each blob by its tint, or runs through all the tints from edge to top."});
    visitor.toggle(surface.antialias, {.key = "antialias",
                                       .advanced = true,
                                       .help = "Softens the edges of blobs against a dark background."});
}

} // namespace metablobs
