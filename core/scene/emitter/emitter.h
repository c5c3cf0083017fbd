#pragma once

#include "core/scene/blob/motion.h"
#include "core/scene/emitter/particle_look.h"

namespace metablobs {

/// A place that gives off points. A Vec2 that is called a range holds its two ends, in either order.
struct Emitter {
    static constexpr int unnumbered = -1; ///< in a preset being read: takes its place in the list
    static constexpr int endless = -1;    ///< for `last`
    static constexpr BlobId noHost = -1;

    int id = unnumbered; ///< with the seed, what its particles' ids and random numbers come from
    std::string name;
    Vec2 position{160.0, 100.0};
    Vec2 area; ///< the sides of a box about `position`, anywhere in which a particle may start
    BlobId host = noHost;
    double inherit = 0.0; ///< the share of its own velocity that it hands on

    int first = 0;
    int last = endless;
    double rate = 30.0; ///< particles a second
    int burst = 0;

    double direction = 90.0;  ///< degrees, anticlockwise on screen from the right
    double spread = 40.0;     ///< the cone's whole width, in degrees
    Vec2 speed{150.0, 250.0}; ///< a range
    Vec2 radius{6.0, 12.0};   ///< a range
    Vec2 lifetime{0.5, 1.0};  ///< a range, in seconds

    double gravity = 1.0; ///< the share of the world's
    double drag = 0.0;
    bool collides = false;
    double bounce = 0.4;

    ParticleLook look;
    int liquid = -1; ///< whose drops it pours, in place of particles

    bool pours() const { return liquid >= 0; }

    /// Whether `rate` is at work in that frame.
    bool flowsAt(int frame) const { return frame >= first && (last == endless || frame <= last); }

    bool operator==(const Emitter&) const = default;
};

/// What stands for an emitter in a list of blobs' ids, such as a selection. No blob or obstacle has it.
constexpr BlobId handleOf(const Emitter& emitter)
{
    constexpr BlobId lowest = -1'000'000;
    return lowest + emitter.id;
}

/// The unit vector for a `direction`.
inline Vec2 aimOf(double degrees)
{
    return rotated({1.0, 0.0}, -toRadians(degrees));
}

void describe(ParamVisitor& visitor, Emitter& emitter);

/// Throws Error, with a key path below the emitter, if it ends before it starts.
void checkRules(const Emitter& emitter);

/// Whether two emitters' particles differ in nothing but their look.
bool emitsAlike(Emitter emitter, const Emitter& other);

} // namespace metablobs
