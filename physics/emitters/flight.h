#pragma once

#include "core/clip/spray.h"
#include "physics/collision/arena.h"

namespace metablobs {

/// How one emitter's particles move: on exact parabolas, but for drag and bounces.
class Flight {
public:
    Flight(const Emitter& emitter, const World& world, const Arena& arena);

    void advance(Particle& particle, double seconds) const;

private:
    /// `gained` is what gravity has added to the velocity during the move.
    void bounceAlong(Particle& particle, Vec2 move, Vec2 gained) const;

    const Emitter& m_emitter;
    const Arena& m_arena;
    Vec2 m_gravity;
};

} // namespace metablobs
