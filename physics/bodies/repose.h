#pragma once

#include "core/base/vec2.h"

#include <memory>
#include <span>
#include <vector>

namespace metablobs {

/// Whether one body has settled, and whether it rests. Bodies that lean on each other come to rest together,
/// and to disturb or destroy one of them wakes them all.
class Repose {
public:
    struct Group {
        bool awake = false;
    };

    Repose() = default;
    ~Repose() { disturb(); }
    Repose(const Repose&) = delete;
    Repose& operator=(const Repose&) = delete;

    bool isResting() const { return m_group && !m_group->awake; }

    /// Whether it has kept still for long enough to rest.
    bool hasSettled() const { return m_settled; }

    /// Wakes it and its group, and has it settle anew.
    void disturb();

    /// Disturbs it if the pull on it, in pixels a second squared, is not the one that it settled under.
    void feel(Vec2 pull);

    /// Lets `seconds` pass for a body of that `size` that is awake, in air with that `drag`.
    void watch(std::span<const Vec2> nodes, double size, double drag, double seconds);

    void restWith(std::shared_ptr<Group> group);

private:
    std::shared_ptr<Group> m_group;
    std::vector<Vec2> m_marks; ///< where the nodes were `m_seconds` ago
    Vec2 m_pull;
    double m_seconds = 0.0;
    bool m_settled = false;
};

} // namespace metablobs
