#include "core/scene/liquid/fluid.h"

#include "core/param/param.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace metablobs {
namespace {

constexpr double mostViscosity = 1e6;
constexpr double mostCohesion = 400.0;

} // namespace

void describe(ParamVisitor& visitor, Fluid& fluid)
{
    visitor.real(fluid.spacing, {.key = "spacing",
                                 .label = "drop size",
                                 .unit = "px",
                                 .min = 1.0,
                                 .max = 256.0,
                                 .sliderMin = 2.0,
                                 .sliderMax = 16.0,
                                 .help = "How far apart drops lie. Half the size takes four times the drops, "
                                         "and about eight times the work."});
    visitor.real(fluid.viscosity, {.key = "viscosity",
                                   .unit = "px²/s",
                                   .max = mostViscosity,
                                   .sliderMin = 10.0,
                                   .sliderMax = 20'000.0,
                                   .help = "How thick the liquid is. Water has 150, and honey 12000.",
                                   .keying = Keying::Motion});
    visitor.real(
        fluid.cohesion,
        {.key = "cohesion",
         .unit = "px",
         .max = mostCohesion,
         .sliderMax = 40.0,
         .help = "How hard the liquid holds together: about the depth of a puddle, under a gravity of 600.",
         .keying = Keying::Motion});
    visitor.real(
        fluid.stickiness,
        {.key = "stickiness",
         .max = 1.0,
         .help = "How it clings to walls, obstacles and rings. At 0 it beads and slides; at 1 it coats them.",
         .keying = Keying::Motion});
    visitor.real(fluid.density, {.key = "density",
                                 .min = 0.05,
                                 .max = 20.0,
                                 .sliderMin = 0.25,
                                 .sliderMax = 4.0,
                                 .help = "Its weight beside water's. Lighter liquids and rings float on it.",
                                 .keying = Keying::Motion});
}

std::span<const StockLiquid> stockLiquids()
{
    static constexpr std::array<StockLiquid, 4> all{{
        {"water", {}, {40, 150, 255}},
        {"honey",
         {.density = 1.4, .viscosity = 12'000.0, .cohesion = 12.0, .stickiness = 0.9},
         {255, 176, 32}},
        {"slime",
         {.density = 0.7, .viscosity = 2'000.0, .cohesion = 22.0, .stickiness = 0.6},
         {116, 220, 72}},
        {"mercury",
         {.density = 5.0, .viscosity = 100.0, .cohesion = 30.0, .stickiness = 0.0},
         {196, 202, 214}},
    }};
    return all;
}

Fluid scaledTo(Fluid fluid, double spacing)
{
    const double factor = spacing / fluid.spacing;
    fluid.spacing = spacing;
    fluid.viscosity = std::min(std::round(fluid.viscosity * factor * factor), mostViscosity);
    fluid.cohesion = std::min(std::round(fluid.cohesion * factor * 10.0) / 10.0, mostCohesion);
    return fluid;
}

} // namespace metablobs
