#include "core/scene/look/landscape.h"

#include "core/param/param.h"

namespace metablobs {

void describe(ParamVisitor& visitor, Camera& camera)
{
    visitor.real(camera.yaw, {.key = "yaw",
                              .unit = "°",
                              .min = -180.0,
                              .max = 180.0,
                              .help = "How far the land is turned, clockwise.",
                              .keying = Keying::Look});
    visitor.real(camera.pitch, {.key = "pitch",
                                .unit = "°",
                                .min = 5.0,
                                .max = 90.0,
                                .help = "How steeply you look down: 90 gives a map.",
                                .keying = Keying::Look});
    visitor.real(camera.zoom, {.key = "zoom",
                               .min = 0.25,
                               .max = 4.0,
                               .help = "How large the land appears.",
                               .keying = Keying::Look});
}

void describe(ParamVisitor& visitor, LandColors& colors)
{
    visitor.color(colors.water, {.key = "water", .help = "The colour of the sea."});
    visitor.color(colors.sand, {.key = "sand", .help = "The colour of the shore."});
    visitor.color(colors.grass, {.key = "grass", .help = "The colour of low land."});
    visitor.color(colors.rock, {.key = "rock", .help = "The colour of high land."});
    visitor.color(colors.snow, {.key = "snow", .help = "The colour above the snow line."});
    visitor.color(colors.sky, {.key = "sky", .help = "The colour at the top of the sky, when there is one."});
    visitor.color(colors.horizon,
                  {.key = "horizon", .help = "The colour low in the sky, when there is one."});
}

void describe(ParamVisitor& visitor, Landscape& landscape)
{
    visitor.integer(landscape.subdivisions,
                    {.key = "subdivisions",
                     .min = 1,
                     .max = 9,
                     .help = "Each one doubles the quads along a side: 7 gives 128."});
    visitor.real(landscape.height, {.key = "height",
                                    .unit = "%",
                                    .max = 100.0,
                                    .sliderMax = 50.0,
                                    .help = "How tall 255 levels stand, as a share of the land's length.",
                                    .keying = Keying::Look});
    visitor.toggle(landscape.smooth, {.key = "smooth", .help = "Blends light and colour across each quad."});
    visitor.choice(landscape.wireframe, {"off", "over", "only"},
                   {.key = "wireframe", .help = "Draws the edges of the quads, over their faces or alone."});
    visitor.toggle(
        landscape.water,
        {.key = "water", .help = "Floods the land up to the threshold, so the shore is the blobs' outline."});
    visitor.toggle(landscape.shadows,
                   {.key = "shadows", .advanced = true, .help = "Lets hills cast shadows."});
    visitor.toggle(landscape.sky,
                   {.key = "sky", .advanced = true, .help = "Draws a sky in place of the background."});
    visitor.real(landscape.snowLine, {.key = "snow_line",
                                      .unit = "levels",
                                      .min = 1.0,
                                      .max = 2000.0,
                                      .sliderMin = 1.0,
                                      .sliderMax = 500.0,
                                      .advanced = true,
                                      .help = "How far above the threshold the snow begins.",
                                      .keying = Keying::Look});
    visitor.group(landscape.colors, {.key = "colors",
                                     .advanced = true,
                                     .help = "The land is drawn with the palette entries nearest to these."});
}

} // namespace metablobs
