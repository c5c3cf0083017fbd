#pragma once

#include "physics/blobs/live_input.h"

#include <chrono>
#include <deque>

namespace metablobs {

using Instant = std::chrono::steady_clock::time_point;

/// Turns pointer events, which come when they like, into one input for each frame.
/// Places are rounded here as a take saves them, so a recording holds just what the physics saw.
class HandQueue {
public:
    void grip(LiveInput::Hand hand, Instant when);
    void grip(BlobId blob, Vec2 at, Instant when) { grip({blob, at}, when); }
    void drag(Vec2 to, Instant when);
    void release(Instant when);
    void cut(Vec2 from, Vec2 to);

    /// The input for the frame that is due at `when`. A grip and a release each get a frame to themselves.
    LiveInput take(Instant when);

private:
    enum class Kind { Grip, Drag, Release };

    struct Event {
        Kind kind = Kind::Drag;
        LiveInput::Hand hand;
        Instant when;
    };

    void advanceHand(Instant when);
    bool nextIs(Kind kind, Instant when) const;

    std::deque<Event> m_events;
    std::vector<Cut> m_cuts;
    std::optional<LiveInput::Hand> m_hand;
    double m_lastStride = 0.0;
};

} // namespace metablobs
