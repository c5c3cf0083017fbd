#include "physics/liquid/drop_solver.h"

#include "core/field/threads.h"

namespace metablobs {
namespace {

/// What one step, and one pass of viscosity, can bear.
constexpr double mostTension = 0.02;
constexpr double mostInPass = 0.22;

/// The viscosity that a step must apply, as `DropKind` has it. Less than the least lets a pool simmer.
double viscosityPerStep(const Fluid& fluid, double seconds)
{
    constexpr double secondMoment = 1.5; // a quarter of the sum of w d^2 over a drop's neighbours
    constexpr double least = 0.03;
    return std::max(fluid.viscosity * seconds / (secondMoment * squared(fluid.spacing)), least);
}

/// A puddle of depth d under gravity g has a surface tension of g d^2 / 4, for each unit of density.
double tensionPerStep(const Fluid& fluid, double seconds)
{
    constexpr double gravity = 600.0;
    return gravity * squared(fluid.cohesion) / 4.0 * squared(seconds / fluid.spacing) / fluid.spacing;
}

/// Near pressure gives some tension of its own, but much of it makes a liquid set. The factors were fitted to
/// the depths of puddles and the volumes of pools.
DropKind kindOf(const Fluid& fluid, double seconds)
{
    constexpr double mostPasses = 16.0;
    const double passes = std::min(std::ceil(viscosityPerStep(fluid, seconds) / mostInPass), mostPasses);
    const double wanted = std::min(tensionPerStep(fluid, seconds), mostTension);
    const double near = std::clamp(wanted / 0.08, 0.04, 0.1);
    const double tension = std::max(wanted - 0.08 * near, 0.0) * 10.0;
    const double balance = 0.28 * near; // the suction that offsets the near pressure
    return {.spacing = static_cast<float>(fluid.spacing),
            .mass = static_cast<float>(fluid.density * squared(fluid.spacing)),
            .nearStiffness = static_cast<float>(near),
            .restDensity = static_cast<float>(drop::latticeDensity - 0.07 + balance / drop::stiffness),
            .suction = static_cast<float>(balance + 0.002 + 0.5 * tension),
            .tension = static_cast<float>(tension),
            .viscosity = static_cast<float>(std::min(viscosityPerStep(fluid, seconds) / passes, mostInPass)),
            .stickiness = static_cast<float>(fluid.stickiness),
            .passes = static_cast<int>(passes)};
}

} // namespace

double longestStep(const Fluid& fluid, double fall)
{
    // Pressure travels about a spacing in a step, and must outrun the liquid well, or that would be squeezed.
    constexpr double spacingsInStep = 0.36;
    constexpr double leastSpeed = 250.0;
    const double forPressure = spacingsInStep * fluid.spacing / std::max(std::sqrt(fall), leastSpeed);
    return std::min(forPressure, std::sqrt(mostTension / std::max(tensionPerStep(fluid, 1.0), 1e-9)));
}

void DropSolver::add(const Drop& drop)
{
    const int index = count();
    m_drops.resize(index + 1);
    set(index, drop);
    m_drops.shiftX[index] = m_drops.shiftY[index] = 0.0F;
    m_stepsLeftInGrid = 0;
}

void DropSolver::filter(FunctionRef<bool(Drop&)> keep)
{
    int kept = 0;
    for (int i = 0; i < count(); ++i) {
        if (Drop drop = at(i); keep(drop)) {
            m_drops.shiftX[kept] = m_drops.shiftX[i];
            m_drops.shiftY[kept] = m_drops.shiftY[i];
            set(kept++, drop);
        }
    }
    m_drops.resize(kept);
    m_stepsLeftInGrid = 0;
}

void DropSolver::prepare(std::span<const Fluid> fluids, double stepSeconds)
{

    m_seconds = stepSeconds;
    m_stepsLeftInGrid = 0;
    m_kinds.clear();
    for (const Fluid& fluid : fluids)
        m_kinds.push_back(kindOf(fluid, stepSeconds));
}

void DropSolver::step(Vec2 gravity, double drag, Solids& solids)
{
    if (count() == 0)
        return;
    if (m_stepsLeftInGrid-- <= 0)
        layOutGrid();
    const DropStep step{.drops = m_drops,
                        .grid = m_grid,
                        .kinds = m_kinds,
                        .seconds = static_cast<float>(m_seconds),
                        .gained = gravity * m_seconds,
                        .kept = static_cast<float>(1.0 / (1.0 + drag * m_seconds)),
                        .longestMove =
                            drop::reach / 2.0F * std::ranges::min(m_kinds, {}, &DropKind::spacing).spacing};

    // One part for each thread, which then finds its drops in its own cache from pass to pass.
    constexpr int fewestInPart = 4 * DropGrid::batchSize;
    const int parts = std::clamp(count() / fewestInPart, 1, threadCount());
    const auto inParts = [&](FunctionRef<void(DropRun)> pass) {
        const auto border = [&](int part) {
            const int batches = (count() + DropGrid::batchSize - 1) / DropGrid::batchSize;
            return std::min(batches * part / parts * DropGrid::batchSize, count());
        };
        parallelFor(parts, [&](int part) { pass({border(part), border(part + 1)}); });
    };

    inParts([&](DropRun run) { moveDrops(step, run); });
    m_grid.sort(m_drops, parts);
    if (m_kinds.size() > 1)
        inParts([&](DropRun run) { spreadKinds(run, 0); });
    m_contacts.collide(step, solids);
    inParts([&](DropRun run) { findPressures(step, run); });
    m_contacts.exchange(step, solids);
    for (int pass = 0, passes = std::ranges::max(m_kinds, {}, &DropKind::passes).passes; pass < passes;
         ++pass) {
        if (std::ranges::count(m_kinds, pass, &DropKind::passes) > 0)
            inParts([&](DropRun run) { spreadKinds(run, pass); });
        inParts([&](DropRun run) { (pass == 0 ? relaxDrops : blendVelocities)(step, run); });
        m_drops.vx.swap(m_drops.nextVx);
        m_drops.vy.swap(m_drops.nextVy);
    }
}

void DropSolver::layOutGrid()
{
    float left = m_drops.x[0];
    float right = left;
    float top = m_drops.y[0];
    float bottom = top;
    for (int i = 1; i < count(); ++i) {
        left = std::min(left, m_drops.x[i]);
        right = std::max(right, m_drops.x[i]);
        top = std::min(top, m_drops.y[i]);
        bottom = std::max(bottom, m_drops.y[i]);
    }
    // Rows keep their places as the drops move, so that the last order is nearly the next.
    const double reach = drop::reach * std::ranges::max(m_kinds, {}, &DropKind::spacing).spacing;
    const Vec2 corner{std::floor(left / reach) * reach, std::floor(top / reach) * reach};
    m_grid.layOut({corner, {right, bottom}}, reach, count());
    m_stepsLeftInGrid = 3;
}

void DropSolver::spreadKinds(DropRun run, int pass)
{
    for (int i = run.first; i < run.end; ++i) {
        const DropKind& kind = m_kinds[m_drops.kindOf(i)];
        m_drops.kind[i] = static_cast<float>(m_drops.kindOf(i));
        m_drops.spacing[i] = kind.spacing;
        m_drops.mass[i] = kind.mass;

        m_drops.viscosity[i] = pass < kind.passes ? kind.viscosity : 0.0F;
    }
}

} // namespace metablobs
