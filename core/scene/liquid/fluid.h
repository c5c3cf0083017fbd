#pragma once

#include "core/base/rgb.h"

#include <span>
#include <string_view>

namespace metablobs {

class ParamVisitor;

/// How a liquid moves. The defaults are water's, and the keys are saved directly in the liquid.
struct Fluid {
    double spacing = 4.0; ///< a drop stands for its square of area
    double density = 1.0;
    double viscosity = 150.0; ///< pixels squared a second
    double cohesion = 6.0;    ///< the depth of a puddle under a gravity of 600
    double stickiness = 0.1;

    bool operator==(const Fluid&) const = default;
};

void describe(ParamVisitor& visitor, Fluid& fluid);

struct StockLiquid {
    std::string_view name;
    Fluid fluid;
    Rgb color;
};

/// Starting points: water, honey, slime and mercury.
std::span<const StockLiquid> stockLiquids();

/// The same liquid with drops of another size, for a scene that is larger by as much.
Fluid scaledTo(Fluid fluid, double spacing);

} // namespace metablobs
