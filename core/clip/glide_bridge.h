#pragma once

#include "core/clip/bridge.h"
#include "core/clip/glide.h"

namespace metablobs {

/// Leaves the range shortly before its end, and glides to its start or a little after. It reads no frame
/// outside the range, and suits any two poses.
class GlideBridge final : public Bridge {
public:
    /// It takes `length` steps, at most a lap, and is back on the range at step `join`, which is less.
    /// The rules' seconds are left to it.
    GlideBridge(int length, int join, const GlideRules& rules, const LoopSteps& steps);

    Readiness prepare(LoopSteps& steps) override;
    bool alters(int step) const override { return progressAt(step) > 0 && progressAt(step) < m_length; }
    StepSize measure(int step, LoopSteps& steps) override;
    PoseReader open(std::shared_ptr<LoopSteps> steps) const override;

private:
    int progressAt(int step) const { return (step + m_count - m_leave) % m_count; }
    double shareAt(int progress) const { return static_cast<double>(progress) / m_length; }
    Glide glideThrough(LoopSteps& steps) const;

    int m_count;
    int m_length;
    int m_join;
    int m_leave;
    GlideRules m_rules;
    std::optional<Glide> m_glide;
    Pose m_before;
    Pose m_after;
    int m_measured = -1; ///< the progress of m_after
};

/// Whether the frame after the last looks as the first does, though blobs may have changed places.
bool looksRepeated(LoopSteps& steps);

} // namespace metablobs
