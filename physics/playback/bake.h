#pragma once

#include "core/clip/closed_loop.h"
#include "physics/simulation.h"

#include <deque>

namespace metablobs {

/// One motion's poses from frame 0, and its closed loops, kept so that the timeline can show any at once.
class Bake {
public:
    static constexpr std::size_t usualBytes = std::size_t{768} << 20;

    explicit Bake(const std::shared_ptr<const Scene>& scene, std::size_t mostBytes = usualBytes,
                  std::stop_token stop = {});

    /// Takes on a scene that moves alike, and keeps its frames.
    void revise(std::shared_ptr<const Scene> scene);

    int frames() const { return static_cast<int>(m_frames.size()); }

    /// True when the poses fill the memory set aside for them.
    bool isFull() const { return m_bytes >= m_mostBytes; }

    /// Adds one frame.
    void extend();

    /// Bakes as far as `frame` if need be. When the bake is full, later frames repeat its last.
    const Pose& at(int frame);

    /// Readers of `at`, which must not outlive the bake.
    Clip clip();

    /// The search for that closed loop, however far it has got. The last few are kept.
    LoopSearch& searchFor(const Passage& passage);
    bool hasClosed(const Passage& passage) const;

private:
    struct BakedFrame {
        Pose pose;
        std::vector<MixedSource> mixed;
        int revision = 0; ///< of the scene whose emissions it has
    };

    struct Loop {
        Passage passage;
        std::unique_ptr<LoopSearch> search;
    };

    void keepFrame();

    KeyedScene m_keyed;
    BlobIndex m_blobs;
    int m_revision = 0;
    Simulation m_simulation;
    std::deque<BakedFrame> m_frames;
    bool m_fades = false; ///< whether any blob has merged or split so far
    std::deque<Loop> m_loops;
    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
};

} // namespace metablobs
