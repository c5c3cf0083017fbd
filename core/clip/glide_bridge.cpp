#include "core/clip/glide_bridge.h"

#include "core/clip/blend_bridge.h"

namespace metablobs {

GlideBridge::GlideBridge(int length, int join, const GlideRules& rules, const LoopSteps& steps)
    : m_count(steps.count()), m_length(length), m_join(join), m_leave(m_count + join - length), m_rules(rules)
{
    m_rules.seconds = length * steps.stepSeconds();
}

Bridge::Readiness GlideBridge::prepare(LoopSteps& steps)
{
    m_glide = glideThrough(steps);
    return Readiness::Ready;
}

/// Ids change where the glide ends, so its steps are measured on its own blobs.
StepSize GlideBridge::measure(int step, LoopSteps& /*steps*/)
{
    const int progress = progressAt(step + m_count - 1);
    if (progress == m_measured)
        std::swap(m_before, m_after);
    else
        m_glide->place(shareAt(progress), m_before);
    m_measured = progress + 1;
    m_glide->place(shareAt(m_measured), m_after);
    return measureStep(m_before, m_after);
}

PoseReader GlideBridge::open(std::shared_ptr<LoopSteps> steps) const
{
    GlideBridge bridge = *this;
    bridge.prepare(*steps);
    return [steps = std::move(steps), bridge = std::move(bridge),
            pose = Pose{}](int step) mutable -> const Pose& {
        if (!bridge.alters(step))
            return steps->at(step);
        bridge.m_glide->draw(bridge.shareAt(bridge.progressAt(step)), pose);
        return pose;
    };
}

Glide GlideBridge::glideThrough(LoopSteps& steps) const
{
    const Pose from = steps.at(m_leave);
    return {steps.scene(), from, steps.at(m_join), m_rules};
}

bool looksRepeated(LoopSteps& steps)
{
    const Glide glide(steps.scene(), steps.sequel(), steps.start(), {.farthest = HUGE_VAL});
    Pose sequel;
    Pose start;
    glide.place(0.0, sequel);
    glide.place(1.0, start);
    return isNegligible(measureStep(sequel, start), steps);
}

} // namespace metablobs
