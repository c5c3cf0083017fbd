#pragma once

#include "core/clip/bridge.h"
#include "core/clip/fade_blend.h"

namespace metablobs {

/// Blends the range's own motion into another with the same blobs. It is unfit when they are not the same,
/// unless it `fades`.
class BlendBridge final : public Bridge {
public:
    BlendBridge(BridgeKind kind, int length, bool fades, const LoopSteps& steps);

    Readiness prepare(LoopSteps& steps) override;
    bool alters(int step) const override;
    StepSize measure(int step, LoopSteps& steps) override;
    PoseReader open(std::shared_ptr<LoopSteps> steps) const override;

private:
    bool covers(int step) const { return step >= m_first && step < m_first + m_length; }
    void settle(LoopSteps& steps);
    const Pose& pose(int step, LoopSteps& steps);
    const Pose& blended(int step, LoopSteps& steps);
    const Pose& target(int step, const LoopSteps& steps);

    BridgeKind m_kind;
    int m_count;
    int m_length;
    int m_first;
    int m_observed = 0;
    FadeBlend m_blend;
    PoseBlend m_runUp;
    FadeBlend m_lean;
    bool m_runsUp;
    bool m_leans = false;

    Pose m_target;
    Pose m_pose;
    Pose m_leaning;
    Pose m_measured;
    int m_measuredStep = -1;
};

/// Whether the frame after the last is the first again, with every blob in its own place.
bool repeatsItself(LoopSteps& steps);

/// Whether a gap of that size between the frame after the last and the first could not be seen.
bool isNegligible(StepSize gap, const LoopSteps& steps);

} // namespace metablobs
