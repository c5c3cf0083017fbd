#pragma once

#include "core/clip/passage.h"
#include "core/scene/scene.h"

#include <memory>

namespace metablobs {

/// Finds how to blend the end of a passage, of two frames or more, into its start.
///
/// Several bridges across the gap are tried, and the one that alters the motion least is taken, provided
/// that the step from the last frame to the first is no larger than the others, that none is much larger
/// than the largest of the open range, and that the motion never stands still.
class LoopSearch {
public:
    /// It reads the range, and up to its length again beyond it.
    LoopSearch(const Scene& scene, const Clip& clip, const Passage& passage);
    ~LoopSearch();

    bool isDone() const;

    /// About one frame's worth of work.
    void advance();

    /// Once it is done: a reader of the loop, at two of the clip's frames for each. It reads the clip afresh,
    /// so what the blobs emit may have changed since the search.
    PoseReader open() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace metablobs
