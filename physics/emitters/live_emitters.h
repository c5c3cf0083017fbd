#pragma once

#include "physics/blobs/live_blobs.h"
#include "physics/emitters/births.h"

namespace metablobs {

/// The emitters of a running scene, and their particles, which touch nothing else.
class LiveEmitters {
public:
    /// Takes on a scene, as it is saved, that has got to `frame`. Emitters are matched by id, and keep their
    /// particles. One that is new, has a new burst, or is edited after it has run out, starts again.
    void match(const Scene& scene, int frame);

    /// Moves the particles on to `frame`, and adds those that are born in it. The blobs are there already.
    void advance(const Scene& scene, int frame, const LiveBlobs& blobs, const Arena& arena);

    /// What the emitter at that place in the scene's list gave in the latest frame.
    std::span<const Birth> birthsOf(std::size_t place) const { return m_all[place].births.latest(); }

    void draw(const Scene& scene, const LiveBlobs& blobs, std::vector<Spray>& sprays) const;

private:
    struct LiveEmitter {
        Emitter saved;
        int delay = 0; ///< the frames by which an edit has put off its start
        Births births;
        std::vector<Particle> particles;

        bool startsAgainAs(const Emitter& edited, int frame) const;
    };

    std::vector<LiveEmitter> m_all;
};

} // namespace metablobs
