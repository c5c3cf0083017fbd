#pragma once

#include "core/base/limits.h"
#include "core/scene/blob/blob.h"
#include "physics/collision/arena.h"

#include <algorithm>
#include <cstdint>

namespace metablobs {

/// QuickBASIC's RND. All homing points of a scene draw their targets from one, in the order of the list.
class TargetSource {
public:
    explicit TargetSource(int seed) : m_state(static_cast<std::uint64_t>(seed) % modulus) {}

    /// A whole number of pixels from the area's top left corner, on each axis.
    Vec2 next(const Extent& area);

private:
    static constexpr std::uint64_t modulus = 1 << 24;
    std::uint64_t m_state;
};

/// The frame being stepped to.
struct Moment {
    int frame = 0;
    double fps = 60.0;
    int start = 0; ///< the frame at which the simulation last started

    /// The last frame before the next fresh start. Free play runs on past it, but keys and lives stop there.
    int runsTo = limits::frame;

    int scripted() const { return std::min(frame, runsTo); }
    double seconds() const { return (frame - start) / fps; }
};

/// The way of a point that nothing pushes: one that is still, bounces, orbits or homes.
class PointPath {
public:
    PointPath(const Blob& point, Moment now);

    Vec2 position() const { return m_position; }
    Vec2 velocity() const { return m_velocity; }

    /// Takes on new settings of the same type of motion.
    void retune(const Blob& point, Moment now);

    void advance(Moment now, const Arena& arena, TargetSource& targets);

    /// In place of `advance`, while a hand holds the point. An orbit moves along with it.
    void carryTo(Vec2 position, Moment now, const Arena& arena);

    /// After `advance`, while keys lead the point: puts it at `position`, having come from `before`. Its own
    /// motion carries on from there.
    void follow(Vec2 position, Vec2 before, Moment now);

    /// A bouncing point keeps this velocity, and a homing one its direction.
    void launch(Vec2 velocity);

private:
    void orbit(Moment now);
    void home(double fps, const Extent& area, TargetSource& targets);
    void bounce(double seconds, const Arena& arena);

    Motion m_motion;
    double m_corner = 0.0; ///< from the corner of the point's lightmap to its centre
    Vec2 m_start;          ///< where the orbit is at frame 0
    Vec2 m_position;
    Vec2 m_velocity;
    double m_heading; ///< degrees
    Vec2 m_target;
    bool m_arrived = false;
};

} // namespace metablobs
