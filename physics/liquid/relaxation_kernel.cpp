// Double density relaxation (Clavet, Beaudoin and Poulin, 2005), arranged so that a drop only reads its
// neighbours. Each lane is a drop, and the neighbours of a group are offered to all lanes one at a time. No
// sum crosses lanes, so the bytes are the same at any width of vector.

#include "core/field/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/liquid/relaxation_kernel.cpp"
#include <hwy/foreach_target.h>

#include "physics/liquid/relaxation.h"

#include <hwy/highway.h>

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, drop::group>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr hn::RebindToSigned<FloatTag> ints;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));

HWY_INLINE Floats splat(float value)
{
    return hn::Set(floats, value);
}

/// The drops in a vector's lanes, and the runs that hold their neighbours.
struct Lanes {
    int first = 0;
    int count = 0;
    std::array<DropRun, 3> runs{};

    HWY_INLINE Floats of(const DropValues& values) const { return hn::LoadU(floats, &values[first]); }

    HWY_INLINE void store(Floats value, DropValues& values) const
    {
        if (count == lanes)
            return hn::StoreU(value, floats, &values[first]);
        std::array<float, lanes> all;
        hn::StoreU(value, floats, all.data());
        std::copy_n(all.begin(), count, &values[first]);
    }
};

/// Groups count from the start of their row, and belong to the run that holds their first drop.
template <typename Visit>
HWY_INLINE void forEachVector(const DropGrid& grid, DropRun run, const Visit& visit)
{
    const DropGrid::Layout& layout = grid.layout();
    const std::span<const std::int32_t> cells = grid.cells();
    for (int next = run.first; next < run.end;) {
        const int row = cells[next] / layout.columns;
        const DropRun whole = grid.run(row, 0, layout.columns);
        next += (whole.first - next) & (drop::group - 1);
        for (; next < std::min(whole.end, run.end); next += drop::group) {
            const int end = std::min(next + drop::group, whole.end);
            const int left = cells[next] - row * layout.columns - layout.columnsReached;
            const int right = cells[end - 1] - row * layout.columns + layout.columnsReached;
            Lanes own{.runs = {row > 0 ? grid.run(row - 1, left, right) : DropRun{},
                               grid.run(row, left, right),
                               row + 1 < layout.rows ? grid.run(row + 1, left, right) : DropRun{}}};
            for (own.first = next; own.first < end; own.first += lanes) {
                own.count = std::min(lanes, end - own.first);
                visit(own);
            }
        }
        next = whole.end;
    }
}

/// A setting of each lane's liquid.
template <bool Mixed>
HWY_INLINE Floats traitOf(const DropStep& step, const Lanes& own, float DropKind::*trait)
{
    if constexpr (!Mixed)
        return splat(step.kinds.front().*trait);
    std::array<float, lanes> all;
    for (int lane = 0; lane < lanes; ++lane)
        all[lane] = step.kinds[step.drops.kindOf(own.first + std::min(lane, own.count - 1))].*trait;
    return hn::LoadU(floats, all.data());
}

/// Drops of two sizes meet as if both had the mean spacing, and each counts by its area.
template <bool Mixed, bool Tense>
HWY_INLINE void pressuresOf(const DropStep& step, const Lanes& own)
{
    DropArrays& drops = step.drops;
    const Floats x = own.of(drops.x);
    const Floats y = own.of(drops.y);
    const Floats spacing = traitOf<Mixed>(step, own, &DropKind::spacing);
    const Floats perReach = splat(1.0F / drop::reach) / spacing;
    const Floats one = splat(1.0F);
    Floats density = own.of(drops.wallDensity) - one; // the loop counts the drop itself
    Floats near = own.of(drops.wallNear) - one;
    Floats outX = own.of(drops.pullX);
    Floats outY = own.of(drops.pullY);
    for (const DropRun& run : own.runs) {
        for (int i = run.first; i < run.end; ++i) {
            const Floats dx = x - splat(drops.x[i]);
            const Floats dy = y - splat(drops.y[i]);
            const Floats distance = hn::Sqrt(dx * dx + dy * dy);
            if constexpr (Mixed) {
                const Floats perMean = splat(2.0F) / (spacing + splat(drops.spacing[i]));
                const Floats w =
                    hn::Max(one - distance * perMean * splat(1.0F / drop::reach), hn::Zero(floats));
                const Floats sized = w * perMean * splat(drops.spacing[i]);
                density += sized * sized;
                near += sized * sized * w;
                outX += sized * sized * dx;
                outY += sized * sized * dy;
            } else {
                const Floats w = hn::Max(one - distance * perReach, hn::Zero(floats));
                density += w * w;
                near += w * w * w;
                if constexpr (Tense) {
                    outX += w * w * dx;
                    outY += w * w * dy;
                }
            }
        }
    }
    // Squeezed drops gain neighbours, and without `soft` their pushes would add up and overshoot.
    const auto trait = [&](float DropKind::*member) HWY_ATTR { return traitOf<Mixed>(step, own, member); };
    const Floats rest = trait(&DropKind::restDensity);
    const Floats soft = rest * rest / hn::Max(density * density, rest * rest);
    const Floats pressure = (density - rest) * splat(drop::stiffness);
    own.store(soft * hn::Max(pressure, hn::Neg(trait(&DropKind::suction))), drops.pressure);
    own.store(soft * near * trait(&DropKind::nearStiffness), drops.nearPressure);
    if constexpr (Tense) {
        const Floats pull = soft * trait(&DropKind::tension) / spacing;
        own.store(outX * pull, drops.pullX);
        own.store(outY * pull, drops.pullY);
    }
}

/// A pair shares each push by mass. Drops of two kinds never pull, and push a little, so that liquids unmix.
template <bool Mixed, bool WithPressure, bool Tense>
HWY_INLINE void relax(const DropStep& step, const Lanes& own)
{
    constexpr float mostBlended = 0.8F;
    constexpr float aversion = 0.004F;
    DropArrays& drops = step.drops;

    const Floats x = own.of(drops.x);
    const Floats y = own.of(drops.y);
    const Floats pressure = own.of(drops.pressure);
    const Floats near = own.of(drops.nearPressure);
    const Floats spacing = traitOf<Mixed>(step, own, &DropKind::spacing);
    const Floats viscosity = Mixed ? own.of(drops.viscosity) : splat(step.kinds.front().viscosity);
    const Floats one = splat(1.0F);
    const Floats zero = hn::Zero(floats);
    Floats perReach = splat(1.0F / drop::reach) / spacing;
    Floats shiftX = zero;
    Floats shiftY = zero;
    Floats flowX = zero;
    Floats flowY = zero;
    Floats weights = zero;
    for (const DropRun& run : own.runs) {
        for (int i = run.first; i < run.end; ++i) {
            const Floats dx = x - splat(drops.x[i]);
            const Floats dy = y - splat(drops.y[i]);
            const Floats distance = hn::Sqrt(dx * dx + dy * dy);
            const Floats mean = (spacing + splat(drops.spacing[i])) * splat(0.5F);
            if constexpr (Mixed)
                perReach = splat(1.0F / drop::reach) / mean;
            const Floats w = hn::Max(one - distance * perReach, zero);
            Floats weight = w;
            if constexpr (Mixed)
                weight *= splat(2.0F * drops.mass[i]) / (own.of(drops.mass) + splat(drops.mass[i]));
            if constexpr (WithPressure) {
                Floats push = pressure + splat(drops.pressure[i]) + w * (near + splat(drops.nearPressure[i]));
                if constexpr (Mixed) {
                    const auto alike = own.of(drops.kind) == splat(drops.kind[i]);
                    push = hn::IfThenElse(alike, push, hn::Max(push, zero) + splat(aversion))
                           * hn::Min(spacing, splat(drops.spacing[i]));
                }
                const Floats perDistance = one / hn::Max(distance, splat(1e-6F));
                if constexpr (Tense) {
                    const Floats size = Mixed ? hn::Min(spacing, splat(drops.spacing[i])) : one;
                    const Floats pullX = (splat(drops.pullX[i]) - own.of(drops.pullX)) * size;
                    const Floats pullY = (splat(drops.pullY[i]) - own.of(drops.pullY)) * size;
                    push -= (pullX * dx + pullY * dy) * (perReach + perReach);
                    shiftX += pullX * weight * w;
                    shiftY += pullY * weight * w;
                }
                push *= weight * perDistance;
                shiftX += push * dx;
                shiftY += push * dy;
            }
            if constexpr (Mixed)
                weight *= hn::Min(viscosity, splat(drops.viscosity[i]));
            flowX += weight * splat(drops.vx[i]);
            flowY += weight * splat(drops.vy[i]);
            weights += weight;
        }
    }
    const Floats gain = Mixed ? one : viscosity;
    const Floats blend = gain / hn::Max((weights * gain - viscosity) * splat(1.0F / mostBlended), one);
    Floats vx = own.of(drops.vx) + (flowX - weights * own.of(drops.vx)) * blend;
    Floats vy = own.of(drops.vy) + (flowY - weights * own.of(drops.vy)) * blend;
    if constexpr (WithPressure) {
        const Floats toPixels = Mixed ? one : spacing;
        own.store(own.of(drops.shiftX) + shiftX * toPixels, drops.shiftX);
        own.store(own.of(drops.shiftY) + shiftY * toPixels, drops.shiftY);
        vx += shiftX * toPixels * splat(1.0F / step.seconds);
        vy += shiftY * toPixels * splat(1.0F / step.seconds);
    }
    own.store(vx, drops.nextVx);
    own.store(vy, drops.nextVy);
}

/// The factor that brings a vector within `longest`.
HWY_INLINE Floats capping(Floats x, Floats y, float longest)
{
    return splat(longest) / hn::Max(hn::Sqrt(x * x + y * y), splat(longest));
}

HWY_INLINE auto cellAlong(Floats place, float start, float cellsPerPixel, int cells)
{
    const Floats last = splat(static_cast<float>(cells - 1));
    return hn::ConvertTo(ints,
                         hn::Clamp((place - splat(start)) * splat(cellsPerPixel), hn::Zero(floats), last));
}

} // namespace

void moveDrops(const DropStep& step, DropRun run)
{
    DropArrays& drops = step.drops;
    const DropGrid::Layout layout = step.grid.layout();
    for (int first = run.first; first < run.end; first += DropGrid::batchSize) {
        const int end = std::min(first + DropGrid::batchSize, run.end);
        auto lowest = hn::Set(ints, std::numeric_limits<std::int32_t>::max());
        auto highest = hn::Zero(ints);
        for (Lanes own{first, lanes}; own.first < end; own.first += lanes) {
            Floats vx = (own.of(drops.vx) + splat(static_cast<float>(step.gained.x))) * splat(step.kept);
            Floats vy = (own.of(drops.vy) + splat(static_cast<float>(step.gained.y))) * splat(step.kept);
            const Floats slowing = capping(vx, vy, step.longestMove / step.seconds);
            own.store(vx *= slowing, drops.nextVx);
            own.store(vy *= slowing, drops.nextVy);
            const Floats moveX = vx * splat(step.seconds) + own.of(drops.shiftX);
            const Floats moveY = vy * splat(step.seconds) + own.of(drops.shiftY);
            const Floats shortening = capping(moveX, moveY, step.longestMove);
            const Floats x = own.of(drops.x) + moveX * shortening;
            const Floats y = own.of(drops.y) + moveY * shortening;
            own.store(x, drops.nextX);
            own.store(y, drops.nextY);

            // Lanes past the last drop can only widen the batch's range of cells.
            const auto cell =
                cellAlong(y, layout.top, layout.rowsPerPixel, layout.rows) * hn::Set(ints, layout.columns)
                + cellAlong(x, layout.left, layout.columnsPerPixel, layout.columns);
            hn::StoreU(cell, ints, &drops.cells[own.first]);
            lowest = hn::Min(lowest, cell);
            highest = hn::Max(highest, cell);
        }
        step.grid.batches()[first / DropGrid::batchSize] = {hn::GetLane(hn::MinOfLanes(ints, lowest)),
                                                            hn::GetLane(hn::MaxOfLanes(ints, highest))};
    }
}

void findPressures(const DropStep& step, DropRun run)
{
    forEachVector(step.grid, run, [&](const Lanes& own) HWY_ATTR {
        if (step.kinds.size() > 1)
            pressuresOf<true, true>(step, own);
        else if (step.kinds.front().tension > 0.0F)
            pressuresOf<false, true>(step, own);
        else
            pressuresOf<false, false>(step, own);
    });
}

void relaxDrops(const DropStep& step, DropRun run)
{
    forEachVector(step.grid, run, [&](const Lanes& own) HWY_ATTR {
        if (step.kinds.size() > 1)
            relax<true, true, true>(step, own);
        else if (step.kinds.front().tension > 0.0F)
            relax<false, true, true>(step, own);
        else
            relax<false, true, false>(step, own);
    });
}

void blendVelocities(const DropStep& step, DropRun run)
{
    forEachVector(step.grid, run, [&](const Lanes& own) HWY_ATTR {
        DropArrays& drops = step.drops;
        if (step.kinds.size() == 1) {
            relax<false, false, false>(step, own);
        } else if (!hn::AllTrue(floats, own.of(drops.viscosity) == hn::Zero(floats))) {
            relax<true, false, false>(step, own);
        } else { // thin liquid has had all its passes
            own.store(own.of(drops.vx), drops.nextVx);
            own.store(own.of(drops.vy), drops.nextVy);
        }
    });
}

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace metablobs {

HWY_EXPORT(moveDrops);
void moveDrops(const DropStep& step, DropRun run)
{
    HWY_DYNAMIC_DISPATCH(moveDrops)(step, run);
}

HWY_EXPORT(findPressures);
void findPressures(const DropStep& step, DropRun run)
{
    HWY_DYNAMIC_DISPATCH(findPressures)(step, run);
}

HWY_EXPORT(relaxDrops);
void relaxDrops(const DropStep& step, DropRun run)
{
    HWY_DYNAMIC_DISPATCH(relaxDrops)(step, run);
}

HWY_EXPORT(blendVelocities);
void blendVelocities(const DropStep& step, DropRun run)
{
    HWY_DYNAMIC_DISPATCH(blendVelocities)(step, run);
}

} // namespace metablobs
#endif
