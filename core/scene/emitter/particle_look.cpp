#include "core/scene/emitter/particle_look.h"

#include "core/param/param.h"
#include "core/scene/blob/emission.h"

#include <algorithm>

namespace metablobs {

double ParticleLook::highestTint() const
{
    return std::min(tint + tintSpread, 1.0 * largestTint);
}

void describe(ParamVisitor& visitor, ParticleLook& look, bool active)
{
    visitor.real(look.stretch,
                 {.key = "stretch",
                  .max = 10.0,
                  .sliderMax = 3.0,
                  .active = active,
                  .help = "Draws each particle out along its velocity: the faster, the longer and thinner.",
                  .keying = Keying::Look});
    visitor.real(look.tint, {.key = "tint",
                             .max = largestTint,
                             .role = Role::Tint,
                             .active = active,
                             .help = "Which of the look's colours the particles have. Fractions blend two.",
                             .keying = Keying::Look});
    visitor.text(look.size, {.key = "size",
                             .label = "size over life",
                             .role = Role::CurveName,
                             .active = active,
                             .help = "The falloff that scales a particle's radius from its birth, at t = 0, "
                                     "to its death. With none, it keeps its size."});
    visitor.real(look.tintSpread, {.key = "tint_spread",
                                   .max = largestTint,
                                   .sliderMax = 7.0,
                                   .advanced = true,
                                   .active = active,
                                   .help = "Each particle's tint is up to this much higher, at random.",
                                   .keying = Keying::Look});
    visitor.real(
        look.weight,
        weightParam({.advanced = true,
                     .active = active,
                     .help = "What a particle adds to the field in its middle. A negative weight carves."}));
    visitor.text(look.falloff, {.key = "falloff",
                                .role = Role::FalloffName,
                                .advanced = true,
                                .active = active,
                                .help = "The curve by which a particle fades from its middle outward."});
}

} // namespace metablobs
