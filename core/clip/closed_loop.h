#pragma once

#include "core/clip/loop_report.h"
#include "core/clip/passage.h"
#include "core/scene/scene.h"

#include <memory>

namespace metablobs {

/// Finds how to lead the end of a passage, of two frames or more, into its start.
///
/// Bridges across the gap are tried, those that alter the motion least first, until one is good: the step
/// from the last frame to the first is no larger than the others, none is much larger than the largest of
/// the open range, and the slowest second keeps half the pace of the open range's. Failing that, the least
/// bad is taken.
class LoopSearch {
public:
    /// It reads the range, and up to its length again beyond it.
    LoopSearch(const Scene& scene, const Clip& clip, const Passage& passage);
    ~LoopSearch();

    bool isDone() const;

    /// About one frame's worth of work.
    void advance();

    /// Whether it has matched blobs by how they look, so that a change to that calls for another search.
    bool dependsOnEmissions() const;

    /// Once it is done.
    const LoopReport& report() const;

    /// Once it is done: a reader of the loop, at two of the clip's frames for each. It reads the clip afresh,
    /// so `scene` need only move as the searched one did.
    PoseReader open(const Scene& scene) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace metablobs
