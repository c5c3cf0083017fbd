#include "core/scene/liquid/liquid_look.h"

#include "core/param/param.h"
#include "core/scene/blob/emission.h"

namespace metablobs {

void describe(ParamVisitor& visitor, LiquidLook& look)
{
    visitor.real(look.tint, {.key = "tint",
                             .max = largestTint,
                             .role = Role::Tint,
                             .help = "Which of the look's colours the liquid has. Fractions blend two.",
                             .keying = Keying::Look});
    visitor.real(
        look.weight,
        weightParam(
            {.advanced = true,
             .help = "What the liquid adds to the field, everywhere inside it. A negative weight carves."}));
    visitor.text(look.falloff, {.key = "falloff",
                                .role = Role::FalloffName,
                                .advanced = true,
                                .help = "The curve by which the liquid fades across its surface."});
    visitor.real(
        look.smoothing,
        {.key = "smoothing",
         .min = 0.75,
         .max = 4.0,
         .advanced = true,
         .help = "How widely drops are blurred, in drop sizes. More gives a rounder edge and plumper spray.",
         .keying = Keying::Look});
}

} // namespace metablobs
