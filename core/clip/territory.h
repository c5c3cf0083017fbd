#pragma once

#include "core/clip/pose.h"

namespace metablobs {

/// Where the blobs of a range go. A glide keeps to the same, and so stays inside the walls.
class Territory {
public:
    void include(const Pose& pose);

    /// The nearest place to `centre` that is among those where blobs of that kind have theirs.
    Vec2 nearestCentre(BlobKind kind, Vec2 centre) const;

    /// Moves a point back inside, or flattens a ring against the edge.
    void confine(BlobPose& blob) const;

private:
    struct Corners {
        Vec2 low{HUGE_VAL, HUGE_VAL};
        Vec2 high{-HUGE_VAL, -HUGE_VAL};

        void include(Vec2 point);
        Vec2 nearestTo(Vec2 point) const;
    };

    Corners m_nodes;
    Corners m_points;
    Corners m_otherCentres;
};

} // namespace metablobs
