#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs::test {

/// What is wrong with a pose, judged from the drawn outlines alone. A ring's skin is the depth of its node
/// centres, a fifth of its radius at 16 nodes: an outline may sink that far before a centre has crossed.
struct Faults {
    bool notFinite = false;
    bool knotted = false; ///< an outline crosses itself or is inside out
    bool trapped = false; ///< an outline is deeper than its skin in an obstacle, or than both skins in a ring
    bool outside = false; ///< an outline is deeper than its skin in a wall
    bool shows = false;   ///< a knot's loop is over 2 % of the ring, or a node stands out as a spike
    bool leaked = false;  ///< a drop is inside a ring or an obstacle, or beyond a wall

    bool any() const { return notFinite || knotted || trapped || outside || shows || leaked; }
};

Faults findFaults(const Scene& scene, const Pose& pose);

} // namespace metablobs::test
