#pragma once

#include "physics/blobs/live_input.h"
#include "physics/liquid/drop_store.h"

namespace metablobs {

/// The takes, and the live pointer, that stir and pour. Nothing tells the two apart, so a recording replays
/// exactly.
class LiquidHands {
public:
    /// At the start of the step to `frame`: finds the hands that are at work, and pours.
    void move(DropStore& drops, const Scene& scene, const LiveInput& input, int frame);

    /// Draws drops along with the hands that stir, in the step that ends `share` of the way through the
    /// frame.
    void stir(DropSolver& solver, const Scene& scene, double share, double seconds) const;

    /// After an edit. A take that is added to a running scene has been played by the pointer already.
    void keepTakes(std::size_t count) { m_takes = std::min(m_takes, count); }

private:
    /// Where a hand goes in one frame, after `age` others.
    struct Stride {
        Vec2 from;
        Vec2 to;
        int age = 0;
    };

    static void pour(DropStore& drops, const Scene& scene, int liquid, const Stride& stride,
                     std::size_t take);

    std::vector<Stride> m_stirs;
    std::optional<LiveInput::Hand> m_live; ///< at the last frame
    int m_liveAge = 0;
    std::size_t m_takes = SIZE_MAX; ///< how many of the scene's are played
};

} // namespace metablobs
