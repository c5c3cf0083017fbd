#pragma once

#include "core/scene/world.h"
#include "physics/bodies/body.h"

namespace metablobs {

/// A blob's temperature. Once the bottom starts to warm it, it goes on warming until it reaches the top, and
/// the other way round. A blob that warmed only while low would find a height at which to hover for ever.
struct Warmth {
    /// High blobs start warm and low ones cold, as if each had just arrived.
    static Warmth atStart(Vec2 position, Vec2 velocity, const Extent& frame);

    Warmth warmedBy(double change) const { return {std::clamp(level + change, 0.0, 1.0), rising}; }

    void advance(const Heat& heat, const Body& body, const Extent& frame, double seconds);

    double level = 0.0; ///< from 0, cold, to 1
    bool rising = false;
};

} // namespace metablobs
