#include "core/clip/closed_loop.h"

#include "core/clip/pose_blend.h"
#include "core/clip/spray_loop.h"

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

namespace metablobs {
namespace {

/// The size of one step, three ways: the farthest that a centre moves, the farthest that a node moves,
/// and the area that changes colour.
using StepSize = std::array<double, 3>;

bool haveSameBlobs(const Pose& one, const Pose& other)
{
    const auto identity = [](const BlobPose& blob) { return std::pair(blob.id, blob.scenery); };
    return std::ranges::equal(one.blobs, other.blobs, {}, identity, identity);
}

/// Blobs that appear, go, merge or split are left out. Their centres jump though the picture does not,
/// and such a step would excuse any hurry.
StepSize measureStep(const Pose& before, const Pose& after)
{
    constexpr double fullWeight = 255.0;
    double centre = 0.0;
    double node = 0.0;
    double area = 0.0;
    const bool eventful = !haveSameBlobs(before, after);
    BlobFinder later(after);
    for (const BlobPose& blob : before.blobs) {
        const BlobPose* next = blob.scenery ? nullptr : later.find(blob.id);
        const std::size_t count = blob.nodes.size();
        if (!next || next->nodes.size() != count || (eventful && next->radius != blob.radius))
            continue;
        const double moved = distance(blob.position, next->position);
        centre = std::max(centre, moved);
        area += std::abs(next->emission.weight - blob.emission.weight) / fullWeight * M_PI * blob.radius
                * blob.radius;
        if (count == 0)
            area += 2.0 * moved * blob.radius;
        if (next->radius != blob.radius)
            continue;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 rim = (blob.nodes[(i + 1) % count] - blob.nodes[(i + count - 1) % count]) / 2.0;
            node = std::max(node, distance(blob.nodes[i], next->nodes[i]));
            area += std::abs(cross(next->nodes[i] - blob.nodes[i], rim));
        }
    }
    return {centre, node, area};
}

/// The steps of a run of poses.
struct Pace {
    StepSize largest{};
    double leastArea = std::numeric_limits<double>::infinity();

    void include(const StepSize& step)
    {
        for (std::size_t i = 0; i < step.size(); ++i)
            largest[i] = std::max(largest[i], step[i]);
        leastArea = std::min(leastArea, step.back());
    }

    bool bounds(const StepSize& step, double factor) const
    {
        constexpr double rounding = 1e-9;
        return std::ranges::equal(step, largest,
                                  [&](double size, double most) { return size <= most * factor + rounding; });
    }
};

/// A passage's own poses, by step, and those that follow it.
class Steps {
public:
    Steps(const Clip& clip, const Passage& passage)
        : m_clip(clip), m_passage(passage), m_within(clip()), m_start(at(0)), m_second(at(1))
    {
    }

    int count() const { return m_passage.count(); }
    const Pose& start() const { return m_start; }
    const Pose& second() const { return m_second; }
    const Pose& at(int step) { return m_within(m_passage.frameAt(step)); }

    /// Where the motion would have got to, one lap later.
    const Pose& beyond(int step)
    {
        if (!m_beyond)
            m_beyond = m_clip();
        return m_beyond(m_passage.frameAt(count() + step));
    }

    /// The frame after the last.
    const Pose& sequel()
    {
        if (!m_sequel)
            m_sequel = beyond(0);
        return *m_sequel;
    }

private:
    Clip m_clip;
    Passage m_passage;
    PoseReader m_within;
    PoseReader m_beyond;
    Pose m_start;
    Pose m_second;
    std::optional<Pose> m_sequel;
};

/// One way across the gap between a range's end and its start.
class Bridge {
public:
    enum class Kind {
        /// The loop opens with the frames that follow its end, and fades from them to its own. Both
        /// motions are real, so nothing slows down, and one that already repeats is left as it is.
        RunOn,
        /// The loop's last frames steer for its first pose, and arrive moving as that pose does.
        Homeward,
        /// The same without the run-up. Over the whole range it cannot fail the bound on a step: with
        /// a share s(u), a step is at most 1 - s + u s' times the largest, which peaks at 1.26.
        Straight,
    };

    Bridge(const Scene& scene, Kind kind, int length, Steps& steps)
        : m_kind(kind), m_length(length), m_first(kind == Kind::RunOn ? 0 : steps.count() - length),
          m_blend(scene), m_runUp(scene), m_lean(scene)
    {
        m_runUp.observe(0, steps.start(), steps.second());
    }

    int first() const { return m_first; }
    bool covers(int step) const { return step >= m_first && step < m_first + m_length; }
    bool alters(int step, const Steps& steps) const
    {
        return covers(step) || (m_leans && step == steps.count() - 1);
    }

    /// Every step that it covers must be observed, in order, before any pose is asked for.
    void observe(int step, Steps& steps)
    {
        if (m_kind == Kind::RunOn)
            m_blend.observe(step, steps.beyond(step), steps.at(step));
        else
            m_blend.observe(step, steps.at(step), target(step, steps));
    }

    /// Ends the observing. The seam of a run-on is an ordinary step, which may chance to be the largest
    /// in pixels, so its last frame leans a little toward its first. Not so when the motion repeats.
    void settle(Steps& steps)
    {
        constexpr double negligible = 0.01;
        m_leans = m_kind == Kind::RunOn
                  && measureStep(steps.start(), steps.sequel()).back()
                         > negligible * measureStep(steps.start(), steps.second()).back();
        if (m_leans)
            m_lean.observe(0, blended(steps.count() - 1, steps), steps.sequel());
    }

    const Pose& pose(int step, Steps& steps)
    {
        constexpr double lean = 0.06;
        if (!m_leans || step < steps.count() - 1)
            return blended(step, steps);
        m_lean.blend(0, blended(step, steps), steps.sequel(), lean, m_leaning);
        return m_leaning;
    }

private:
    const Pose& blended(int step, Steps& steps)
    {
        if (!covers(step))
            return steps.at(step);
        const double u = static_cast<double>(step - m_first) / m_length;
        // A homeward share is still rising when it reaches 1, or the last frame would double the first.
        if (m_kind == Kind::RunOn)
            m_blend.blend(step, steps.beyond(step), steps.at(step), u * u * (3.0 - 2.0 * u), m_pose);
        else
            m_blend.blend(step, steps.at(step), target(step, steps), u * u * (2.5 - 1.5 * u), m_pose);
        return m_pose;
    }

    /// The first pose, drawn back along its own motion for a short run-up.
    const Pose& target(int step, const Steps& steps)
    {
        constexpr int longestRunUp = 12;
        const double runUp = std::min(m_length, longestRunUp);
        const int toGo = steps.count() - step;
        if (m_kind == Kind::Straight || toGo >= runUp)
            return steps.start();
        const double easing = 1.0 - toGo / runUp;
        m_runUp.blend(0, steps.start(), steps.second(), -toGo * easing * easing, m_target);
        return m_target;
    }

    Kind m_kind;
    int m_length;
    int m_first;
    PoseBlend m_blend;
    PoseBlend m_runUp;
    PoseBlend m_lean;
    bool m_leans = false;

    Pose m_target;
    Pose m_pose;
    Pose m_leaning;
};

/// Whether a hand or a knife is at work in `frames`.
bool isHandled(const Scene& scene, FrameRange frames)
{
    const auto overlaps = [&](const Take& take) {
        return take.start <= frames.last && take.start + std::ssize(take.path) > frames.first;
    };
    return std::ranges::any_of(scene.takes, overlaps)
           || std::ranges::any_of(scene.cuts, [&](const Cut& cut) { return frames.contains(cut.frame); });
}

/// Whether the frames after `own`, up to `last`, belong to another clip, or do not exist.
bool leavesItsClip(const Timeline& timeline, FrameRange own, int last)
{
    const auto holds = [&](const NamedRange& range) {
        return range.fresh && range.frames.contains(own.first);
    };
    const auto follows = [&](const NamedRange& range) {
        return range.frames.first > own.last && range.frames.first <= last;
    };
    return last > runAround(timeline, own.last).last
           || (std::ranges::any_of(timeline.ranges, holds) && std::ranges::any_of(timeline.ranges, follows));
}

/// Those that alter the motion least come first, and the last always serves.
std::vector<Bridge> proposeBridges(const Scene& scene, const Passage& passage, Steps& steps)
{
    constexpr int shortest = 3;
    const int count = passage.count();
    std::vector<Bridge> bridges;
    const auto propose = [&](Bridge::Kind kind, int length) {
        if (length >= shortest)
            bridges.emplace_back(scene, kind, length, steps);
    };

    // Running on would water down a recorded throw, or let the next one in.
    for (const int length : {count / 4, count / 2, count}) {
        const FrameRange touched{passage.frames.first, passage.frameAt(count + length)};
        if (!leavesItsClip(scene.timeline, passage.frames, touched.last) && !isHandled(scene, touched))
            propose(Bridge::Kind::RunOn, length);
    }
    for (const int length : {count / 8, count / 4, count / 2, count - count / 4, count})
        propose(Bridge::Kind::Homeward, length);
    bridges.emplace_back(scene, Bridge::Kind::Straight, count, steps);
    return bridges;
}

/// It can only turn false as `looped` takes in more steps.
bool keepsPace(const Pace& looped, const Pace& open)
{
    constexpr double greatestHurry = 1.25; // leaves room below the 1.5 that is promised in pixels
    constexpr double greatestDawdle = 0.01;
    return open.bounds(looped.largest, greatestHurry) && looped.leastArea >= open.leastArea * greatestDawdle;
}

} // namespace

struct LoopSearch::State {
    enum class Phase { MeasureOpen, Observe, MeasureBridge, Done };

    State(const Scene& scene, const Clip& source, const Passage& played)
        : clip(source), passage(played), steps(source, played), bridges(proposeBridges(scene, played, steps)),
          latest(steps.start())
    {
    }

    void measureOpen()
    {
        openSteps.push_back(measureTo(steps.at(step)));
        open.include(openSteps.back());
        if (++step == steps.count())
            tryBridge(0);
    }

    void tryBridge(std::size_t place)
    {
        tried = place;
        phase = Phase::Observe;
        step = bridges[tried].first();
    }

    void observe()
    {
        Bridge& bridge = bridges[tried];
        bridge.observe(step, steps);
        if (bridge.covers(++step))
            return;
        bridge.settle(steps);
        phase = tried + 1 == bridges.size() ? Phase::Done : Phase::MeasureBridge;
        step = 1;
        looped = {};
        latest = bridge.pose(0, steps);
    }

    void measureBridge()
    {
        Bridge& bridge = bridges[tried];
        if (step == steps.count()) {
            const StepSize seam = measureTo(bridge.pose(0, steps));
            if (!looped.bounds(seam, 1.0) || !keepsPace({.leastArea = seam.back()}, open))
                return tryBridge(tried + 1);
            phase = Phase::Done;
            return;
        }
        // Away from the bridge the steps are the open range's, and a pose is read only if the next needs it.
        const bool altered = bridge.alters(step - 1, steps) || bridge.alters(step, steps);
        looped.include(altered ? measureTo(bridge.pose(step, steps)) : openSteps[step - 1]);
        if (!altered && (step + 1 == steps.count() || bridge.alters(step + 1, steps)))
            latest = steps.at(step);
        ++step;
        if (!keepsPace(looped, open))
            tryBridge(tried + 1);
    }

    StepSize measureTo(const Pose& pose)
    {
        const StepSize size = measureStep(latest, pose);
        latest = pose;
        return size;
    }

    Clip clip;
    Passage passage;
    Steps steps;
    std::vector<Bridge> bridges;
    Phase phase = Phase::MeasureOpen;
    std::size_t tried = 0;
    int step = 1;
    Pose latest; ///< the one before `step`
    std::vector<StepSize> openSteps;
    Pace open;
    Pace looped;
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
    else if (m_state->phase == State::Phase::Observe)
        m_state->observe();
    else if (m_state->phase == State::Phase::MeasureBridge)
        m_state->measureBridge();
}

PoseReader LoopSearch::open() const
{
    const auto steps = std::make_shared<Steps>(m_state->clip, m_state->passage);
    const auto bridge = std::make_shared<Bridge>(m_state->bridges[m_state->tried]);
    PoseReader looped = readInLap(
        m_state->passage, [steps, bridge](int step) -> const Pose& { return bridge->pose(step, *steps); });
    return withWrappedSprays(std::move(looped), m_state->clip, m_state->passage);
}

} // namespace metablobs
