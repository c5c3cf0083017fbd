#pragma once

#include <span>
#include <string_view>

namespace metablobs {

class ParamVisitor;

/// How a ring answers a push. Its keys are saved directly in the blob.
struct Material {
    double stiffness = 2.5; ///< hertz at radius 20; larger rings are slower, so that all sag alike
    double damping = 0.06;  ///< as a share of critical damping
    double pressure = 1.0;
    double friction = 0.3;

    bool operator==(const Material&) const = default;
};

void describe(ParamVisitor& visitor, Material& material);

struct NamedMaterial {
    std::string_view name;
    Material material;
};

/// Starting points: jelly, slime, water balloon, rubber and dough.
std::span<const NamedMaterial> stockMaterials();

} // namespace metablobs
