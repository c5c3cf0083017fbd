#pragma once

#include "core/clip/spray.h"
#include "core/scene/scene.h"

#include <optional>
#include <span>

namespace metablobs {

/// Something that leaves an emitter during a frame: a particle, or whatever else it pours.
struct Birth {
    std::int64_t number = 0; ///< counts the emitter's births from 0
    Vec2 position;
    Vec2 velocity;
    double headStart = 0.0; ///< seconds from its birth to the frame, less than one frame's
    double radius = 0.0;
    double lifetime = 0.0;
    double shade = 0.0; ///< from 0 to 1
};

/// One emitter's births, frame by frame. The random numbers of each depend only on the scene's seed, the
/// emitter's id and its number.
class Births {
public:
    /// Moves on to `frame`, at which the emitter has these settings and is at `nozzle`. With no nozzle, as
    /// when its host is not alive, nothing is born. The rate is integrated, so it may change on any frame.
    void advance(const Scene& scene, const Emitter& emitter, int frame, const std::optional<Nozzle>& nozzle);

    /// Those of the latest frame.
    std::span<const Birth> latest() const { return m_latest; }

private:
    std::vector<Birth> m_latest;
    std::int64_t m_count = 0;
    double m_owed = 0.0; ///< the part of a particle that the rate has given so far
    std::optional<Nozzle> m_before;
};

} // namespace metablobs
