#include "core/scene/blob/material.h"

#include "core/param/param.h"

#include <array>

namespace metablobs {

void describe(ParamVisitor& visitor, Material& material)
{
    visitor.real(material.stiffness,
                 {.key = "stiffness",
                  .unit = "Hz",
                  .min = 0.2,
                  .max = 30.0,
                  .sliderMin = 0.5,
                  .sliderMax = 10.0,
                  .help = "How quickly a dent springs back, at radius 20. Larger rings wobble more slowly.",
                  .keying = Keying::Motion});
    visitor.real(material.damping,
                 {.key = "damping",
                  .max = 4.0,
                  .sliderMax = 1.0,
                  .help = "How soon a wobble dies away. From about 1 the ring oozes back without one.",
                  .keying = Keying::Motion});
    visitor.real(material.pressure,
                 {.key = "pressure",
                  .max = 10.0,
                  .sliderMax = 4.0,
                  .advanced = true,
                  .help = "How firmly the ring keeps its area. At 0 it can be squeezed like a sponge.",
                  .keying = Keying::Motion});
    visitor.real(material.friction, {.key = "friction",
                                     .max = 2.0,
                                     .sliderMax = 1.0,
                                     .advanced = true,
                                     .help = "How much the ring grips walls and other blobs.",
                                     .keying = Keying::Motion});
}

std::span<const NamedMaterial> stockMaterials()
{
    static constexpr std::array<NamedMaterial, 5> all{{
        {"jelly", {}},
        {"slime", {.stiffness = 1.2, .damping = 0.5, .pressure = 1.0, .friction = 0.8}},
        {"water balloon", {.stiffness = 1.3, .damping = 0.02, .pressure = 4.0, .friction = 0.15}},
        {"rubber", {.stiffness = 7.0, .damping = 0.02, .pressure = 2.0, .friction = 0.9}},
        {"dough", {.stiffness = 1.8, .damping = 2.5, .pressure = 0.5, .friction = 1.0}},
    }};
    return all;
}

} // namespace metablobs
