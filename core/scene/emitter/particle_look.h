#pragma once

#include <string>

namespace metablobs {

class ParamVisitor;

/// How an emitter's particles are drawn, which has no say in how they move. Its keys are saved directly in
/// the emitter.
struct ParticleLook {
    std::string size; ///< the curve that scales the radius from birth (t = 0) to death; empty for none
    double stretch = 0.0;
    double tint = 0.0;
    double tintSpread = 0.0;
    double weight = 255.0;
    std::string falloff = "smooth";

    double highestTint() const;
    bool operator==(const ParticleLook&) const = default;
};

/// At a stretch of 1, a particle is as much longer than wide as it travels in this many seconds.
constexpr double stretchSeconds = 1.0 / 30.0;

void describe(ParamVisitor& visitor, ParticleLook& look, bool active);

} // namespace metablobs
