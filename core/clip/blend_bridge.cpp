#include "core/clip/blend_bridge.h"

#include "core/base/eased.h"

#include <algorithm>

namespace metablobs {

BlendBridge::BlendBridge(BridgeKind kind, int length, bool fades, const LoopSteps& steps)
    : m_kind(kind), m_count(steps.count()), m_length(length),
      m_first(kind == BridgeKind::RunOn ? 0 : m_count - length), m_blend(steps.scene(), fades),
      m_runUp(steps.scene()), m_lean(steps.scene(), fades),
      m_runsUp(kind == BridgeKind::Homeward && m_runUp.observe(0, steps.start(), steps.second()))
{
}

Bridge::Readiness BlendBridge::prepare(LoopSteps& steps)
{
    const int step = m_first + m_observed++;
    const bool fits = m_kind == BridgeKind::RunOn
                          ? m_blend.observe(step, steps.beyond(step), steps.at(step))
                          : m_blend.observe(step, steps.at(step), target(step, steps));
    if (!fits)
        return Readiness::Unfit;
    if (m_observed < m_length)
        return Readiness::Pending;
    settle(steps);
    return Readiness::Ready;
}

bool BlendBridge::alters(int step) const
{
    return covers(step) || (m_leans && step == m_count - 1);
}

StepSize BlendBridge::measure(int step, LoopSteps& steps)
{
    if (const int before = (step + m_count - 1) % m_count; before != m_measuredStep)
        m_measured = pose(before, steps);
    const Pose& next = pose(step, steps);
    const StepSize size = measureStep(m_measured, next);
    m_measured = next;
    m_measuredStep = step;
    return size;
}

PoseReader BlendBridge::open(std::shared_ptr<LoopSteps> steps) const
{
    return [steps = std::move(steps), bridge = *this](int step) mutable -> const Pose& {
        return bridge.pose(step, *steps);
    };
}

/// The seam of a run-on is an ordinary step, which may chance to be the largest in pixels, so its last frame
/// leans a little toward its first. Not so when the motion repeats.
void BlendBridge::settle(LoopSteps& steps)
{
    m_leans = m_kind == BridgeKind::RunOn && !repeatsItself(steps)
              && m_lean.observe(0, blended(m_count - 1, steps), steps.sequel());
}

const Pose& BlendBridge::pose(int step, LoopSteps& steps)
{
    constexpr double lean = 0.06;
    const Pose& own = blended(step, steps);
    if (!m_leans || step < m_count - 1 || !m_lean.takes(own, steps.sequel()))
        return own;
    m_lean.blend(0, own, steps.sequel(), lean, steps.scene().look.mixing, m_leaning);
    return m_leaning;
}

const Pose& BlendBridge::blended(int step, LoopSteps& steps)
{
    if (!covers(step))
        return steps.at(step);
    const double u = static_cast<double>(step - m_first) / m_length;
    const TintMixing mixing = steps.scene().look.mixing;
    // A homeward share is still rising when it reaches 1, or the last frame would double the first.
    if (m_kind == BridgeKind::RunOn)
        m_blend.blend(step, steps.beyond(step), steps.at(step), eased(u), mixing, m_pose);
    else
        m_blend.blend(step, steps.at(step), target(step, steps), u * u * (2.5 - 1.5 * u), mixing, m_pose);
    return m_pose;
}

/// The first pose, drawn back along its own motion for a short run-up.
const Pose& BlendBridge::target(int step, const LoopSteps& steps)
{
    constexpr int longestRunUp = 12;
    const double runUp = std::min(m_length, longestRunUp);
    const int toGo = m_count - step;
    if (!m_runsUp || toGo >= runUp)
        return steps.start();
    const double easing = 1.0 - toGo / runUp;
    m_runUp.blend(0, steps.start(), steps.second(), -toGo * easing * easing, steps.scene().look.mixing,
                  m_target);
    return m_target;
}

bool repeatsItself(LoopSteps& steps)
{
    return haveSameCast(steps.start(), steps.sequel())
           && isNegligible(measureStep(steps.start(), steps.sequel()), steps);
}

bool isNegligible(StepSize gap, const LoopSteps& steps)
{
    constexpr double negligible = 0.01;
    return gap.area <= negligible * measureStep(steps.start(), steps.second()).area;
}

} // namespace metablobs
