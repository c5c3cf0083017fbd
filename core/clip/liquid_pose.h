#pragma once

#include "core/base/vec2.h"
#include "core/scene/liquid/liquid_look.h"

#include <cstdint>
#include <vector>

namespace metablobs {

struct DropPose {
    float x = 0.0F;
    float y = 0.0F;
    std::uint32_t id = 0; ///< counts the drops that the scene has had

    Vec2 place() const { return {x, y}; }
    bool operator==(const DropPose&) const = default;
};

/// One liquid at one frame.
struct LiquidPose {
    double spacing = 4.0;
    LiquidLook look;
    std::vector<DropPose> drops; ///< by rising id

    bool operator==(const LiquidPose&) const = default;
};

} // namespace metablobs
