#pragma once

#include "physics/simulation.h"

#include <deque>

namespace metablobs {

/// A scene's poses from frame 0, kept so that the timeline can show any of them at once.
class Bake {
public:
    explicit Bake(std::shared_ptr<const Scene> scene);

    int frames() const { return static_cast<int>(m_poses.size()); }

    /// True when the poses fill the memory set aside for them.
    bool isFull() const;

    /// Adds one frame.
    void extend();

    /// Bakes as far as `frame` if need be. When the bake is full, later frames repeat its last.
    const Pose& at(int frame);

private:
    Simulation m_simulation;
    std::deque<Pose> m_poses;
    std::size_t m_bytes = 0;
};

} // namespace metablobs
