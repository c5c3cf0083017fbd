#include "core/clip/liquid_loop.h"

#include "core/clip/drop_matching.h"

#include <algorithm>
#include <memory>

namespace metablobs {
namespace {

double glideShare(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

DropPose movedBy(DropPose drop, Vec2 offset)
{
    return {static_cast<float>(drop.x + offset.x), static_cast<float>(drop.y + offset.y), drop.id};
}

/// The liquids of `open`, carried along with its rings to where `closed` has those.
std::vector<LiquidPose> carriedByRings(const Pose& open, const Pose& closed)
{
    struct Carrier {
        Vec2 centre;
        double radius = 0.0;
        Vec2 offset;
    };
    std::vector<Carrier> carriers;
    for (const BlobPose& ring : open.blobs) {
        const BlobPose* twin =
            ring.kind == BlobKind::Ring && !ring.scenery ? findBlob(closed, ring.id) : nullptr;
        if (twin && twin->position != ring.position)
            carriers.push_back({ring.position, ring.radius, twin->position - ring.position});
    }
    std::vector<LiquidPose> liquids = open.liquids;
    for (LiquidPose& liquid : liquids) {
        for (DropPose& drop : liquid.drops) {
            Vec2 offset;
            double weights = 0.0;
            for (const Carrier& ring : carriers) {
                const double range = ring.radius + 2.0 * length(ring.offset);
                const double weight =
                    1.0 - glideShare((distance(drop.place(), ring.centre) - ring.radius) / range);
                offset += ring.offset * weight;
                weights += weight;
            }
            drop = movedBy(drop, offset / std::max(weights, 1.0));
        }
    }
    return liquids;
}

/// How one liquid gets from the end of a lap to its start.
class DropGlide {
public:
    /// The liquid at the lap's first step, and at its last two.
    DropGlide(const LiquidPose& start, const LiquidPose& beforeLast, const LiquidPose& last, int steps)
        : m_start(start.drops), m_steps(steps), m_length(steps)
    {
        // With nothing to glide to or from, liquid drains from its top or wells up from its bottom.
        if (start.drops.empty() || last.drops.empty()) {
            m_length = std::max(steps / 2, 1);
            m_drained = last.drops;
            std::ranges::stable_sort(m_start, std::ranges::greater(), &DropPose::y);
            std::ranges::stable_sort(m_drained, {}, &DropPose::y);
            return;
        }
        std::vector<Vec2> from;
        for (const DropPose& drop : last.drops) {
            const auto before = std::ranges::lower_bound(beforeLast.drops, drop.id, {}, &DropPose::id);
            const bool known = before != beforeLast.drops.end() && before->id == drop.id;
            from.push_back(known ? 2.0 * drop.place() - before->place() : drop.place());
        }
        std::vector<Vec2> to;
        for (const DropPose& drop : start.drops)
            to.push_back(drop.place());
        double squares = 0.0;
        for (const DropMatch& match : matchDrops(from, to)) {
            m_offsets.push_back({last.drops[match.from].id, to[match.to] - from[match.from]});
            squares += dot(m_offsets.back().offset, m_offsets.back().offset);
        }

        // The offsets suit the drops as they lie at the end, so the glide is no longer than it must be.
        constexpr double stepsPerSpacing = 16.0;
        const double spacings = std::sqrt(squares / static_cast<double>(m_offsets.size())) / last.spacing;
        m_length = static_cast<int>(std::min(8.0 + stepsPerSpacing * spacings, 1.0 * steps));
    }

    void apply(int step, std::vector<DropPose>& drops) const
    {
        const double share = glideShare(1.0 - 1.0 * (m_steps - step) / m_length);
        if (share > 0.0 && m_offsets.empty())
            drainOrWell(glideShare(1.0 - (m_steps - 1.0 - step) / m_length), drops);
        else if (share > 0.0)
            drops = glided(drops, share);
    }

private:
    struct Offset {
        std::uint32_t id = 0;
        Vec2 offset;
    };

    void drainOrWell(double share, std::vector<DropPose>& drops) const
    {
        const auto shareOf = [share](const std::vector<DropPose>& all) {
            return std::span(all).first(static_cast<std::size_t>(share * static_cast<double>(all.size())));
        };
        std::vector<std::uint32_t> gone;
        for (const DropPose& drop : shareOf(m_drained))
            gone.push_back(drop.id);
        std::ranges::sort(gone);
        std::erase_if(drops, [&](const DropPose& drop) { return std::ranges::binary_search(gone, drop.id); });
        std::ranges::copy(shareOf(m_start), std::back_inserter(drops));
        std::ranges::stable_sort(drops, {}, &DropPose::id);
    }

    /// No drop goes beyond the box about where the liquid is and where it starts, and so none through a wall.
    std::vector<DropPose> glided(const std::vector<DropPose>& drops, double share) const
    {
        DropPose low = m_start.front();
        DropPose high = low;
        for (const std::vector<DropPose>* all : {&drops, &m_start}) {
            for (const DropPose& drop : *all) {
                low = {std::min(low.x, drop.x), std::min(low.y, drop.y)};
                high = {std::max(high.x, drop.x), std::max(high.y, drop.y)};
            }
        }
        std::vector<DropPose> result;
        for (const DropPose& drop : drops) {
            const auto offsets = std::ranges::equal_range(m_offsets, drop.id, {}, &Offset::id);
            if (offsets.begin() == offsets.end())
                result.push_back(drop);
            for (const Offset& offset : offsets) {
                const DropPose moved = movedBy(drop, offset.offset * share);
                result.push_back(
                    {std::clamp(moved.x, low.x, high.x), std::clamp(moved.y, low.y, high.y), drop.id});
            }
        }
        return result;
    }

    std::vector<DropPose> m_start;
    std::vector<DropPose> m_drained;
    std::vector<Offset> m_offsets; ///< by rising id
    int m_steps;
    int m_length; ///< the last steps of the lap, in which it glides
};

class LoopedLiquids {
public:
    LoopedLiquids(PoseReader looped, const Clip& clip, const Passage& passage)
        : m_looped(std::move(looped)), m_open(clip()), m_passage(passage)
    {
    }

    const Pose& read(int frame)
    {
        const Pose& closed = m_looped(frame);
        if (closed.liquids.empty())
            return closed;
        m_pose = closed;
        const int step = (m_pose.clock.frame - m_passage.frames.first) / m_passage.every;
        m_pose.liquids = carriedByRings(m_open(m_pose.clock.frame), m_pose);
        if (m_glides.empty())
            m_glides = planGlides();
        for (std::size_t i = 0; i < m_glides.size(); ++i)
            m_glides[i].apply(step, m_pose.liquids[i].drops);
        return m_pose;
    }

private:
    std::vector<DropGlide> planGlides() const
    {
        const auto at = [this](int step) {
            return carriedByRings(m_open(m_passage.frameAt(step)), m_looped(m_passage.frameAt(step)));
        };
        const int steps = m_passage.count();
        const std::vector<LiquidPose> start = at(0);
        const std::vector<LiquidPose> beforeLast = at(steps - 2);
        const std::vector<LiquidPose> last = at(steps - 1);
        std::vector<DropGlide> glides;
        for (std::size_t i = 0; i < start.size(); ++i)
            glides.emplace_back(start[i], beforeLast[i], last[i], steps);
        return glides;
    }

    PoseReader m_looped;
    PoseReader m_open;
    Passage m_passage;
    std::vector<DropGlide> m_glides;
    Pose m_pose;
};

} // namespace

PoseReader withLoopedLiquids(PoseReader looped, const Clip& clip, const Passage& passage)
{
    return [liquids = std::make_shared<LoopedLiquids>(std::move(looped), clip, passage)](
               int frame) -> const Pose& { return liquids->read(frame); };
}

} // namespace metablobs
