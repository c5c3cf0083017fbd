#pragma once

#include <string>

namespace metablobs {

class ParamVisitor;

/// What a liquid adds to the field. Its keys are saved directly in the liquid.
struct LiquidLook {
    double weight = 255.0;
    std::string falloff = "smooth";
    double tint = 0.0;
    double smoothing = 1.0; ///< how widely each drop is blurred, in spacings

    bool operator==(const LiquidLook&) const = default;
};

void describe(ParamVisitor& visitor, LiquidLook& look);

} // namespace metablobs
