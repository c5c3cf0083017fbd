#include "physics/stencils/melting.h"

#include "core/base/cancellation.h"
#include "core/base/eased.h"
#include "core/base/random.h"
#include "core/geometry/figure/soften.h"
#include "core/geometry/figure/spread.h"
#include "physics/collision/arena.h"

namespace metablobs {
namespace {

constexpr double smallestDropSpacing = 1.0; ///< pixels

/// About five to the width of a stroke, which is twice its area over its perimeter.
double dropSpacingFor(const Figure& figure)
{
    const double area = areaOf(figure);
    if (!(area > 1e-9))
        return 1.0;
    const double count = std::clamp(area / squared(area / figure.perimeter() / 2.5), 250.0, 3000.0);
    return std::sqrt(area / count);
}

/// From 0 to 1 and back, smoothly and irregularly, about once in each two units of `x`.
double wave(double x, std::uint64_t seed)
{
    const double cell = std::floor(x);
    const auto heightAt = [seed](double place) {
        const auto index = static_cast<std::int64_t>(place);
        return Random(seed + static_cast<std::uint64_t>(index) * 7919).between(0.0, 0.6)
               + (index % 2 == 0 ? 0.4 : 0.0);
    };
    return std::lerp(heightAt(cell), heightAt(cell + 1.0), eased(x - cell));
}

/// From water to honey, in proportion to the drops, so that a stencil melts alike at any size.
Fluid fluidOf(const Melt& melt, double spacing, Vec2 gravity)
{
    return {.spacing = spacing,
            .viscosity = squared(spacing) * 8.0 * std::pow(40.0, melt.thickness),
            .cohesion = spacing * std::lerp(2.0, 6.0, melt.thickness)
                        * std::sqrt(std::max(length(gravity), 100.0) / 600.0),
            .stickiness = 0.8 * melt.thickness};
}

} // namespace

Melting::Melting(const StencilPose& last, const Similarity& placed, std::uint64_t seed)
{
    constexpr double runWidth = 3.5; // spacings
    constexpr double byRun = 0.3;    // the share of the order that goes by the run, and not by height

    const Figure figure(softened(*last.contours, last.softness));
    m_patchSpacing = std::max(dropSpacingFor(figure), smallestDropSpacing / placed.scale());
    m_spacing = m_patchSpacing * placed.scale();
    const Bounds bounds = boundsOf(figure.bounds(), placed);
    for (const Vec2 home : latticeIn(figure, m_patchSpacing)) {
        const Vec2 at = placed.apply(home);
        const double height = (bounds.high.y - at.y) / bounds.size().y;
        m_drops.push_back(
            {home, at, std::lerp(height, wave((at.x - bounds.low.x) / (runWidth * m_spacing), seed), byRun)});
    }
    if (m_drops.empty()) // a hairline still fades
        m_drops.push_back({figure.bounds().middle(), placed.apply(figure.bounds().middle())});
    // By rank, so that a descender does not use up much of the time.
    std::ranges::stable_sort(m_drops, {}, &Drop::delay);
    for (std::size_t i = 0; i < m_drops.size(); ++i)
        m_drops[i].delay = static_cast<double>(i) / static_cast<double>(m_drops.size());

    startAstray(last, placed);
    for (std::size_t i = 0; i < m_drops.size(); ++i)
        m_solver.add({.place = m_drops[i].at, .number = static_cast<int>(i)});
}

/// Where the stencil was gathering or torn, each drop starts with the blob that it belongs to.
void Melting::startAstray(const StencilPose& last, const Similarity& placed)
{
    if (last.patches.empty())
        return;
    m_oldBeads = last.beads;
    for (Drop& drop : m_drops) {
        const auto patch =
            std::ranges::min_element(last.patches, {}, [&drop](const StencilPose::Patch& each) {
                return distance({each.x, each.y}, drop.home);
            });
        const StencilPose::Bead& bead = last.beads[patch - last.patches.begin()];
        drop.at += Vec2{bead.x, bead.y} - placed.apply({patch->x, patch->y});
        drop.fused = patch->share;
    }
}

void Melting::advance(const Melt& melt, const Scene& scene, Solids& solids, const Similarity& before,
                      const Similarity& placed, const std::stop_token& stop)
{
    constexpr double thawing = 0.3;       // the share of the time that one drop takes
    constexpr double halfHeld = 10.0;     // the drag on a drop that is half thawed, a second
    constexpr double fewestSteps = 240.0; // a second
    constexpr double mostSteps = 1920.0;

    m_seconds += 1.0 / scene.fps;
    for (Drop& drop : m_drops)
        drop.thawed = std::clamp((m_seconds / melt.time - drop.delay * (1.0 - thawing)) / thawing, 0.0, 1.0);
    if (m_solver.count() == 0)
        return;

    const World& world = scene.world;
    const Fluid fluid = fluidOf(melt, m_spacing, world.gravity);
    const double longest = longestStep(fluid, length(world.gravity) * scene.canvas.height / 3.0);
    const int steps =
        static_cast<int>(std::ceil(std::clamp(1.0 / longest, fewestSteps, mostSteps) / scene.fps));
    const double seconds = 1.0 / (scene.fps * steps);
    m_solver.prepare({&fluid, 1}, seconds);
    for (int step = 0; step < steps; ++step) {
        throwIfStopped(stop);
        m_solver.step(world.gravity, world.drag, solids);
        for (int i = 0; i < m_solver.count(); ++i) {
            DropSolver::Drop moved = m_solver.at(i);
            Drop& drop = m_drops[moved.number];
            if (drop.thawed < 1.0) {
                const double loose = squared(drop.thawed);
                const double kept = loose / (loose + squared(1.0 - drop.thawed) * halfHeld * seconds);
                const Vec2 carried = (placed.apply(drop.home) - before.apply(drop.home)) * scene.fps;
                moved.place = lerp(drop.at + carried * seconds, moved.place, kept);
                moved.velocity = lerp(carried, moved.velocity, kept);
                m_solver.set(i, moved);
            }
            drop.at = moved.place;
        }
    }
    removeLeavers(scene);
}

void Melting::removeLeavers(const Scene& scene)
{
    Extent seen = Arena::frameOf(scene);
    seen.include({});
    seen.include({1.0 * scene.canvas.width, 1.0 * scene.canvas.height});
    seen = seen.grown(6.0 * m_spacing);
    m_solver.filter([&](const DropSolver::Drop& moved) {
        Drop& drop = m_drops[moved.number];
        const Vec2 outward = drop.at - seen.nearestTo(drop.at);
        drop.gone = drop.thawed == 1.0 && outward != Vec2{} && dot(outward, scene.world.gravity) >= 0.0;
        return !drop.gone;
    });
}

void Melting::draw(StencilPose& pose) const
{
    constexpr double handover = 0.25; // seconds
    constexpr double showing = 0.6;   // of its thaw, by which a drop has taken over
    // Wide beads hide the single drops. Their sum over a lattice is 0.3 pi r^2 for a smooth falloff.
    constexpr double radiusInSpacings = 2.0;
    constexpr double beadShare = 1.3 / (0.3 * M_PI * radiusInSpacings * radiusInSpacings);

    const double handed = eased(m_seconds / handover);
    pose.patchSpacing = m_patchSpacing;
    for (const Drop& drop : m_drops) {
        const double whole = drop.fused * (1.0 - squared(eased(drop.thawed / showing)));
        pose.addPatch(drop.home, whole);
        if (!drop.gone)
            pose.addBead(drop.at, radiusInSpacings * m_spacing,
                         beadShare * (drop.fused - whole + (1.0 - drop.fused) * handed));
    }
    if (pose.meanShare() == 0.0)
        pose.patches = {{}};
    for (const StencilPose::Bead& bead : m_oldBeads) {
        if (handed < 1.0)
            pose.addBead({bead.x, bead.y}, bead.radius, bead.share * (1.0 - handed));
    }
}

} // namespace metablobs
