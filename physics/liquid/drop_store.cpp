#include "physics/liquid/drop_store.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/scene/liquid/liquid_rules.h"
#include "physics/collision/arena.h"

#include <map>

namespace metablobs {
namespace {

/// Which sites lie too near one of the drops.
std::vector<bool> takenSites(const Scene& scene, const DropLattice& lattice, double spacing,
                             const DropSolver& solver)
{
    std::vector<bool> taken(static_cast<std::size_t>(lattice.count()));
    for (int i = 0; i < solver.count(); ++i) {
        const DropSolver::Drop drop = solver.at(i);
        const double room = 0.38 * (spacing + scene.liquids[drop.kind].fluid.spacing);
        const Vec2 offset = drop.place - lattice.corner;
        const auto nearest = [](double place, int count) {
            return static_cast<int>(std::clamp(place, 0.0, 1.0 * count));
        };
        const int endRow = nearest((offset.y + room) / lattice.pitch.y + 1.0, lattice.rows);
        const int endColumn = nearest((offset.x + room) / lattice.pitch.x + 1.0, lattice.columns);
        for (int row = nearest((offset.y - room) / lattice.pitch.y, lattice.rows); row < endRow; ++row) {
            for (int column = nearest((offset.x - room) / lattice.pitch.x, lattice.columns);
                 column < endColumn; ++column) {
                if (distance(lattice.site(column, row), drop.place) < room)
                    taken[static_cast<std::size_t>(row) * lattice.columns + column] = true;
            }
        }
    }
    return taken;
}

} // namespace

void DropStore::add(int liquid, Vec2 place, Vec2 velocity, Origin origin)
{
    if (m_solver.count() >= limits::drops)
        return;
    m_solver.add({place, velocity, liquid, m_solver.count()});
    m_records.push_back({m_nextId++, origin});
}

void DropStore::scatter(int liquid, double spacing, std::span<const Vec2> places, const Extent& room)
{
    constexpr int mostInSquare = 8; // of two spacings a side
    std::map<std::pair<double, double>, int> crowds;
    for (const Vec2 place : places) {
        if (room.contains(place)
            && ++crowds[{std::floor(place.x / (2.0 * spacing)), std::floor(place.y / (2.0 * spacing))}]
                   <= mostInSquare)
            add(liquid, place, {}, {});
    }
}

int DropStore::roomFor(const Scene& scene, int liquid) const
{
    if (!isSealed(scene.world.walls))
        return limits::drops;
    const Vec2 size = Arena::frameOf(scene).size();
    double left = size.x * size.y;
    for (int i = 0; i < m_solver.count(); ++i)
        left -= squared(scene.liquids[m_solver.at(i).kind].fluid.spacing);
    return static_cast<int>(
        std::clamp(left / squared(scene.liquids[liquid].fluid.spacing), 0.0, 1.0 * limits::drops));
}

void DropStore::fill(const Scene& scene, int liquid, const Area& area, const Solids& solids,
                     FunctionRef<bool(Vec2)> inside, Vec2 velocity, Origin origin)
{
    const double spacing = scene.liquids[liquid].fluid.spacing;
    const DropLattice lattice(scene, area, spacing);
    if (lattice.count() == 0.0)
        return;
    const std::vector<bool> taken = takenSites(scene, lattice, spacing, m_solver);
    const double gap = 0.2 * spacing;
    Random random(static_cast<std::uint64_t>(scene.seed) << 32 | m_nextId);
    for (int row = 0; row < lattice.rows && m_solver.count() < limits::drops; ++row) {
        for (int column = 0; column < lattice.columns; ++column) {
            // A perfect lattice would balance on itself.
            const Vec2 place = lattice.site(column, row) + Vec2{random.between(-0.02, 0.02) * spacing, 0.0};
            if (!taken[static_cast<std::size_t>(row) * lattice.columns + column] && inside(place)
                && solids.toSurfaces(place, gap) >= gap && solids.toFloaters(place, gap) >= gap)
                add(liquid, place, velocity, origin);
        }
    }
}

void DropStore::removeIf(FunctionRef<bool(const DropSolver::Drop&, Origin)> isDoomed)
{
    constexpr int gone = -1;
    m_indices.assign(m_records.size(), 0);
    bool any = false;
    for (int i = 0; i < m_solver.count(); ++i) {
        if (const DropSolver::Drop drop = m_solver.at(i); isDoomed(drop, m_records[drop.number].origin)) {
            m_indices[drop.number] = gone;
            any = true;
        }
    }
    if (!any)
        return;
    int kept = 0;
    for (std::size_t number = 0; number < m_records.size(); ++number) {
        if (m_indices[number] != gone) {
            m_records[kept] = m_records[number];
            m_indices[number] = kept++;
        }
    }
    m_records.resize(kept);
    m_solver.filter([this](DropSolver::Drop& drop) {
        drop.number = m_indices[drop.number];
        return drop.number != gone;
    });
}

DropStore::Snapshot DropStore::snapshotOf(int liquid) const
{
    Snapshot snapshot;
    for (int i = 0; i < m_solver.count(); ++i) {
        if (const DropSolver::Drop drop = m_solver.at(i); drop.kind == liquid)
            snapshot.emplace_back(drop, m_records[drop.number].origin);
    }
    return snapshot;
}

void DropStore::restore(int liquid, const Snapshot& snapshot)
{
    removeIf([liquid](const DropSolver::Drop& drop, Origin) { return drop.kind == liquid; });
    for (const auto& [drop, origin] : snapshot)
        add(liquid, drop.place, drop.velocity, origin);
}

void DropStore::renumber(std::span<const int> numbers)
{
    removeIf([numbers](const DropSolver::Drop& drop, Origin) { return numbers[drop.kind] == Liquid::none; });
    m_solver.filter([numbers](DropSolver::Drop& drop) {
        drop.kind = numbers[drop.kind];
        return true;
    });
}

void DropStore::draw(const Scene& scene, std::vector<LiquidPose>& liquids)
{
    liquids.resize(scene.liquids.size());
    for (std::size_t i = 0; i < liquids.size(); ++i) {
        liquids[i].spacing = scene.liquids[i].fluid.spacing;
        liquids[i].look = scene.liquids[i].look;
        liquids[i].drops.clear();
    }
    m_indices.resize(m_records.size());
    for (int i = 0; i < m_solver.count(); ++i)
        m_indices[m_solver.at(i).number] = i;
    for (const int index : m_indices) {
        const DropSolver::Drop drop = m_solver.at(index);
        liquids[drop.kind].drops.push_back(
            {static_cast<float>(drop.place.x), static_cast<float>(drop.place.y), m_records[drop.number].id});
    }
}

} // namespace metablobs
