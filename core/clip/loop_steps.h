#pragma once

#include "core/clip/passage.h"
#include "core/scene/scene.h"

#include <memory>

namespace metablobs {

/// A passage's own poses, by step, and those that follow it. A reference lasts until the next call of the
/// same function.
class LoopSteps {
public:
    /// The passage has two steps or more.
    LoopSteps(Scene scene, const Clip& clip, const Passage& passage);

    const Scene& scene() const { return m_scene; }
    const Passage& passage() const { return m_passage; }
    int count() const { return m_passage.count(); }
    double stepSeconds() const { return m_passage.every / m_scene.fps; }

    const Pose& start() const { return m_start; }
    const Pose& second() const { return m_second; }
    const Pose& at(int step) { return m_within(m_passage.frameAt(step)); }

    /// Where the motion would have got to, one lap later.
    const Pose& beyond(int step);

    /// The frame after the last.
    const Pose& sequel();

    /// Whether the steps up to `beyond(step)` exist, and are no part of another clip.
    bool carriesOnTo(int step) const;

    /// Whether takes, cuts, keys or lives act on the blobs, from the start up to that step, which may be past
    /// the last.
    bool isDirectedUpTo(int step) const;

    /// Whether so many steps beyond the end may be shown. Running on would water down a recorded throw, or
    /// let the next one in.
    bool mayRunOn(int length) const { return carriesOnTo(length) && !isDirectedUpTo(count() + length); }

private:
    Scene m_scene;
    Clip m_clip;
    Passage m_passage;
    PoseReader m_within;
    PoseReader m_beyond;
    Pose m_start;
    Pose m_second;
    std::optional<Pose> m_sequel;
};

} // namespace metablobs
