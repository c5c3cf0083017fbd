#pragma once

#include <span>
#include <string_view>

namespace metablobs {

class ParamVisitor;

/// How a ring answers a push. Its keys are saved directly in the blob.
struct Material {
    double stiffness = 2.5;
    double damping = 0.06;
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
