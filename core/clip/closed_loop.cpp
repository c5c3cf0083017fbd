#include "core/clip/closed_loop.h"

#include "core/base/function_ref.h"
#include "core/clip/blend_bridge.h"
#include "core/clip/bridge_plans.h"
#include "core/clip/glide_bridge.h"
#include "core/clip/liquid_loop.h"
#include "core/clip/look_loop.h"
#include "core/clip/spray_loop.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr double greatestHurry = 1.25; // leaves room below the 1.5 that is promised in pixels
constexpr double leastPace = 0.55;     // and above the half

/// How well a bridge closes the loop. The lesser is the better.
struct Verdict {
    enum class Grade { Good, Brisk, Slow, Hurried };

    Grade grade = Grade::Good;
    double fault = 0.0; ///< within the grade

    bool operator<(const Verdict& other) const
    {
        return grade != other.grade ? grade < other.grade : fault < other.fault;
    }
};

/// `looped` has the size of the step into each frame, and so begins with the seam. A `strict` verdict also
/// holds points to their own speed.
Verdict judgeLoop(BridgePlan plan, std::vector<StepSize> looped, const Pace& open, int second, bool strict)
{
    constexpr double rounding = 1e-6;
    const BridgeKind kind = plan.kind;
    constexpr double greatestDawdle = 0.01;
    const Pace pace = paceOf(looped, second, true);
    const StepSize inner = paceOf(std::span(looped).subspan(1), second, false).largest;
    const bool judgesPoints = strict && open.largest.point > rounding;
    const double hurry = std::max(timesOver(pace.largest, open.largest),
                                  judgesPoints ? pace.largest.point / open.largest.point : 0.0);
    const bool stalls = pace.leastArea < open.leastArea * greatestDawdle;
    if (kind != BridgeKind::Straight && (hurry > greatestHurry || timesOver(looped.front(), inner) > 1.0))
        return {Verdict::Grade::Hurried, hurry};
    if (kind != BridgeKind::Straight && stalls)
        return {Verdict::Grade::Slow, 0.0};
    if (pace.slowestSecond < open.slowestSecond * leastPace - rounding)
        return {Verdict::Grade::Slow, -pace.slowestSecond};
    if (kind != BridgeKind::Glide)
        return {};

    // No step is too large, but a glide that outruns the open range would still be noticed.
    std::fill_n(looped.begin() + plan.join + 1, std::ssize(looped) - plan.length, StepSize{});
    const double rush =
        std::max(hurry, timesOver(paceOf(looped, second, true).fastestSecond, open.fastestSecond));
    return rush > 1.0 + rounding ? Verdict{Verdict::Grade::Brisk, rush} : Verdict{};
}

std::vector<FrameRange> framesWhere(FunctionRef<bool(int step)> alters, const Passage& passage)
{
    std::vector<FrameRange> altered;
    for (int step = 0; step < passage.count(); ++step) {
        if (!alters(step))
            continue;
        if (step == 0 || !alters(step - 1))
            altered.push_back({.first = passage.frameAt(step)});
        altered.back().last = std::min(passage.frameAt(step + 1) - 1, passage.frames.last);
    }
    return altered;
}

/// Second colours are twins that would count as motion, so steps are measured without them.
Scene withTintsAsNumbers(Scene scene)
{
    scene.look.mixing = TintMixing::Numbers;
    return scene;
}

} // namespace

struct LoopSearch::State {
    enum class Phase { MeasureOpen, Prepare, MeasureBridge, Done };

    State(const Scene& scene, const Clip& source, const Passage& passage)
        : clip(source), steps(withTintsAsNumbers(scene), source, passage), plans(planBridges(steps)),
          second(std::clamp(static_cast<int>(std::lround(1.0 / steps.stepSeconds())), 1, steps.count() - 1)),
          latest(steps.start()), report{.frames = passage.frames}
    {
        rules.territory.include(latest);
    }

    void measureOpen()
    {
        const Pose& pose = steps.at(step);
        openSteps.push_back(measureStep(latest, pose));
        rules.territory.include(pose);
        latest = pose;
        if (++step < steps.count())
            return;
        open = paceOf(std::span(openSteps).subspan(1), second, false);
        rules.farthest = open.largest.centre * steps.count() / 2.0;
        if (needsNoBridge())
            finish();
        else
            tryBridge(0);
    }

    /// Where the same blobs come round and may run on, that bridge already leaves them as they are.
    bool needsNoBridge()
    {
        if (!steps.carriesOnTo(0))
            return false;
        repeats = repeatsItself(steps);
        if (repeats && plans.front().kind == BridgeKind::RunOn)
            return false;
        matchedByLooks = !repeats && looksRepeated(steps);
        return repeats || matchedByLooks;
    }

    void tryBridge(std::size_t place)
    {
        // A glide that is a little brisk is better than a detour, or than giving up most of the range.
        constexpr double slightly = 1.1;
        const auto isDrastic = [this](BridgePlan plan) {
            return plan.swerves || plan.length > steps.count() / 2;
        };
        if (place == plans.size()
            || (bestVerdict.grade == Verdict::Grade::Brisk && bestVerdict.fault < slightly
                && isDrastic(plans[place])))
            return finish();
        tried = place;
        bridge = buildBridge(plans[tried], rules, steps);
        matchedByLooks = matchedByLooks || plans[tried].kind == BridgeKind::Glide;
        phase = Phase::Prepare;
    }

    void prepare()
    {
        const Bridge::Readiness readiness = bridge->prepare(steps);
        if (readiness == Bridge::Readiness::Unfit)
            tryBridge(tried + 1);
        if (readiness != Bridge::Readiness::Ready)
            return;
        phase = Phase::MeasureBridge;
        looped = openSteps;
        step = 0;
    }

    void measureBridge()
    {
        // Away from the bridge the steps are the open range's.
        const BridgeKind kind = plans[tried].kind;
        const StepSize size = looped[step] = bridge->measure(step, steps);
        const bool hopeless =
            kind != BridgeKind::Straight && timesOver(size, open.largest) > greatestHurry
            && (kind != BridgeKind::Glide || (best && bestVerdict.grade != Verdict::Grade::Hurried));
        if (hopeless)
            return tryBridge(tried + 1);
        do
            ++step;
        while (step < steps.count() && !bridge->alters(step - 1) && !bridge->alters(step));
        if (step < steps.count())
            return;

        // The first blend that would do for release 1.0 is judged as it was then, so that its loops stay.
        const bool strict = kind == BridgeKind::Glide || bestVerdict.grade == Verdict::Grade::Slow;
        const Verdict verdict = judgeLoop(plans[tried], looped, open, second, strict);
        if (!best || verdict < bestVerdict) {
            best = std::move(bridge);
            bestVerdict = verdict;
        }
        if (verdict.grade == Verdict::Grade::Good)
            finish();
        else
            tryBridge(tried + 1);
    }

    void finish()
    {
        phase = Phase::Done;
        const LookLoop look(steps);
        const bool bridged = best && (!repeats || tried > 0);
        report.altered = framesWhere(
            [&](int each) { return (bridged && best->alters(each)) || look.alters(each); }, steps.passage());
        if (bestVerdict.grade == Verdict::Grade::Slow)
            report.flaw = LoopReport::Flaw::Slows;
        if (bestVerdict.grade == Verdict::Grade::Hurried)
            report.flaw = LoopReport::Flaw::Hurries;
    }

    Clip clip;
    LoopSteps steps;
    std::vector<BridgePlan> plans;
    int second; ///< in steps
    Phase phase = Phase::MeasureOpen;
    int step = 1;

    Pose latest;                                 ///< the one before `step`
    std::vector<StepSize> openSteps{StepSize{}}; ///< into each step; the open range has no seam
    Pace open;
    GlideRules rules;
    bool repeats = false;
    bool matchedByLooks = false;

    std::size_t tried = 0;
    std::unique_ptr<Bridge> bridge;
    std::vector<StepSize> looped;
    std::unique_ptr<Bridge> best; ///< null at the end when the range needs none
    Verdict bestVerdict;
    LoopReport report;
};

LoopSearch::LoopSearch(const Scene& scene, const Clip& clip, const Passage& passage)
    : m_state(std::make_unique<State>(scene, clip, passage))
{
}

LoopSearch::~LoopSearch() = default;

bool LoopSearch::isDone() const
{
    return m_state->phase == State::Phase::Done;
}

void LoopSearch::advance()
{
    if (m_state->phase == State::Phase::MeasureOpen)
        m_state->measureOpen();
    else if (m_state->phase == State::Phase::Prepare)
        m_state->prepare();
    else if (m_state->phase == State::Phase::MeasureBridge)
        m_state->measureBridge();
}

bool LoopSearch::dependsOnEmissions() const
{
    return m_state->matchedByLooks;
}

const LoopReport& LoopSearch::report() const
{
    return m_state->report;
}

PoseReader LoopSearch::open(const Scene& scene) const
{
    const Passage& passage = m_state->steps.passage();
    const auto steps = std::make_shared<LoopSteps>(scene, m_state->clip, passage);
    const PoseReader bridged = m_state->best ? m_state->best->open(steps) : PoseReader();
    PoseReader looped = readInLap(
        passage, [steps, bridged, look = LookLoop(*steps), pose = Pose{}](int step) mutable -> const Pose& {
            pose = steps->at(step);
            if (bridged)
                pose.blobs = bridged(step).blobs;
            look.close(step, pose.look);
            return pose;
        });
    // Whatever else a pose holds is still the open range's, and is closed here, with a call for each.
    looped = withLoopedLiquids(std::move(looped), m_state->clip, passage);
    return withWrappedSprays(std::move(looped), steps->scene(), m_state->clip, passage);
}

} // namespace metablobs
