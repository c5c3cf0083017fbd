#include "core/clip/liquid_loop.h"

#include "core/base/eased.h"
#include "core/clip/drop_matching.h"
#include "core/clip/look_loop.h"
#include "core/geometry/polygon.h"

#include <algorithm>
#include <memory>

namespace metablobs {
namespace {

/// The corners of a box about some drops. It lies within the walls, as they do.
struct DropBounds {
    Vec2 low{HUGE_VAL, HUGE_VAL};
    Vec2 high{-HUGE_VAL, -HUGE_VAL};

    void include(const std::vector<DropPose>& drops)
    {
        for (const DropPose& drop : drops) {
            low = {std::min<double>(low.x, drop.x), std::min<double>(low.y, drop.y)};
            high = {std::max<double>(high.x, drop.x), std::max<double>(high.y, drop.y)};
        }
    }

    DropPose moved(DropPose drop, Vec2 offset) const
    {
        const Vec2 place = drop.place() + offset;
        return {static_cast<float>(std::clamp(place.x, low.x, high.x)),
                static_cast<float>(std::clamp(place.y, low.y, high.y)), drop.id};
    }
};

/// The liquids of `open`, carried along with its rings toward where `closed` has those. A ring carries only
/// what is near it, and not far, or it would lift a pool off its floor.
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
        if (!twin || twin->position == ring.position)
            continue;
        const Vec2 offset = twin->position - ring.position;
        carriers.push_back(
            {ring.position, ring.radius, offset * std::min(0.5 * ring.radius / length(offset), 1.0)});
    }
    std::vector<LiquidPose> liquids = open.liquids;
    for (LiquidPose& liquid : liquids) {
        DropBounds bounds;
        bounds.include(liquid.drops);
        for (DropPose& drop : liquid.drops) {
            Vec2 offset;
            double weights = 0.0;
            for (const Carrier& ring : carriers) {

                const double weight =
                    1.0 - eased((distance(drop.place(), ring.centre) - ring.radius) / ring.radius);
                offset += ring.offset * weight;
                weights += weight;
            }
            drop = bounds.moved(drop, offset / std::max(weights, 1.0));
        }
    }
    return liquids;
}

/// Puts the drops that are inside a ring on the nearest part of its rim.
void clearRings(std::span<const BlobPose> blobs, LiquidPose& liquid)
{
    DropBounds bounds;
    bounds.include(liquid.drops);
    for (const BlobPose& ring : blobs) {
        if (ring.kind != BlobKind::Ring || ring.scenery)
            continue;
        const std::vector<Vec2> rim = ringOutline(ring.nodes, 2);
        double farthest = 0.0;
        for (const Vec2 corner : rim)
            farthest = std::max(farthest, distance(corner, ring.position));
        for (DropPose& drop : liquid.drops) {
            if (distance(drop.place(), ring.position) > farthest || !encloses(rim, drop.place()))
                continue;
            Vec2 out{HUGE_VAL, 0.0};
            for (std::size_t i = 0; i < rim.size(); ++i) {
                const Vec2 way =
                    nearestOnSegment(rim[i], rim[(i + 1) % rim.size()], drop.place()) - drop.place();
                out = dot(way, way) < dot(out, out) ? way : out;
            }
            drop = bounds.moved(drop, out + normalized(out) * (0.3 * liquid.spacing));
        }
    }
}

/// How one liquid gets from the end of a lap to its start.
class DropGlide {
public:
    /// The liquid at the lap's first step, and at its last two.
    DropGlide(const LiquidPose& start, const LiquidPose& beforeLast, const LiquidPose& last, int steps)
        : m_start(start.drops), m_startLook(start.look), m_lastLook(last.look), m_steps(steps),
          m_length(steps)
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
        for (const DropMatch& match : matchDrops(from, to, last.spacing)) {
            // A quick drop soon leaves the place that its offset suits, and its own speed hides a quick
            // glide.
            const DropPose& drop = last.drops[match.from];
            const Vec2 offset = to[match.to] - from[match.from];
            const double stride = distance(from[match.from], drop.place()) + 1e-6;
            m_offsets.push_back(
                {drop.id, offset, std::max((2.0 * length(offset) + 4.0 * last.spacing) / stride, 6.0)});
            squares += dot(offset, offset);
        }

        // The offsets suit the drops as they lie at the end, so the glide is no longer than it must be.
        constexpr double stepsPerSpacing = 16.0;
        const double spacings = std::sqrt(squares / static_cast<double>(m_offsets.size())) / last.spacing;
        m_length = static_cast<int>(std::min(8.0 + stepsPerSpacing * spacings, 1.0 * steps));
    }

    void apply(int step, LiquidPose& liquid) const
    {
        bringRound(liquid.look, m_startLook, m_lastLook, 1.0 * step / m_steps,
                   {&LiquidLook::weight, &LiquidLook::tint, &LiquidLook::smoothing});
        std::vector<DropPose>& drops = liquid.drops;
        const int stepsLeft = m_steps - step;
        if (stepsLeft <= m_length && m_offsets.empty())
            drainOrWell(eased(1.0 - (stepsLeft - 1.0) / m_length), drops);
        else if (stepsLeft < m_length)
            drops = glided(drops, stepsLeft);
    }

private:
    struct Offset {
        std::uint32_t id = 0;
        Vec2 offset;
        double mostSteps = 0.0;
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

    std::vector<DropPose> glided(const std::vector<DropPose>& drops, int stepsLeft) const
    {
        DropBounds bounds;
        bounds.include(drops);
        bounds.include(m_start);
        std::vector<DropPose> result;
        for (const DropPose& drop : drops) {
            auto offset = std::ranges::lower_bound(m_offsets, drop.id, {}, &Offset::id);
            if (offset == m_offsets.end() || offset->id != drop.id)
                result.push_back(drop);
            for (; offset != m_offsets.end() && offset->id == drop.id; ++offset) {
                const double share = eased(1.0 - stepsLeft / std::min(offset->mostSteps, 1.0 * m_length));
                result.push_back(bounds.moved(drop, offset->offset * share));
            }
        }
        return result;
    }

    std::vector<DropPose> m_start;
    LiquidLook m_startLook;
    LiquidLook m_lastLook;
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
        for (std::size_t i = 0; i < m_glides.size(); ++i) {
            m_glides[i].apply(step, m_pose.liquids[i]);
            clearRings(m_pose.blobs, m_pose.liquids[i]);
        }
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
