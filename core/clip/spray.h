#pragma once

#include "core/scene/blob/motion.h"
#include "core/scene/emitter/particle_look.h"

#include <cstdint>
#include <vector>

namespace metablobs {

/// A point that an emitter gave off. It has no padding and owns nothing, so arrays of it copy as bytes.
struct Particle {
    std::int64_t id = 0;
    Vec2 position;
    Vec2 velocity;
    double age = 0.0;      ///< seconds
    float lifetime = 0.0F; ///< seconds
    float radius = 0.0F;   ///< before the curve of its size
    float shade = 0.0F;    ///< from 0 to 1: where in the spread of tints it lies
    int born = 0;          ///< the first frame that has it

    /// It allows for a float's rounding, so that 0.1 s is 6 frames at 60 fps and not 7.
    bool isDead() const { return age >= lifetime * (1.0 - 1e-6); }

    bool operator==(const Particle&) const = default;
};

/// A particle's id is its emitter's id plus 1, times this, plus its number from 0.
constexpr std::int64_t particleIdsPerEmitter = 10'000'000'000;

/// Where an emitter is at one frame.
struct Nozzle {
    Vec2 position;
    double direction = 0.0; ///< degrees, as the emitter's, and turned with its host
    BlobId handle = 0;      ///< the emitter's
    BlobId host = -1;       ///< the ring of the pose that carries it, if any

    bool operator==(const Nozzle&) const = default;
};

/// An emitter and its live particles at one frame.
struct Spray {
    Nozzle nozzle;
    ParticleLook look;
    std::vector<Particle> particles;

    bool operator==(const Spray&) const = default;
};

} // namespace metablobs
