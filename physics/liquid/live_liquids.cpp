#include "physics/liquid/live_liquids.h"

#include "core/base/cancellation.h"
#include "core/geometry/polygon.h"
#include "core/scene/liquid/liquid_rules.h"
#include "physics/blobs/lifetimes.h"
#include "physics/liquid/pouring.h"

#include <numbers>
#include <utility>

namespace metablobs {
namespace {

using DropOrigin = DropStore::Origin;

Extent extentOf(const Area& area)
{
    Extent extent{area.from, area.from};
    extent.include(area.to);
    return extent;
}

/// The new place of each liquid. An edit either changes liquids where they are, or removes some.
std::vector<int> placesAfterEdit(const std::vector<Liquid>& before, const std::vector<Liquid>& after)
{
    std::vector<int> places;
    std::size_t next = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const std::size_t left = before.size() - i;
        while (after.size() - next > left && after[next] != before[i]
               && std::find(after.begin() + next, after.end(), before[i]) != after.end())
            ++next;
        const bool removed = next == after.size() || (after.size() - next < left && after[next] != before[i]);
        places.push_back(removed ? Liquid::none : static_cast<int>(next++));
    }
    return places;
}

/// How many of the solver's steps one of the bodies' takes. It follows from the scene alone: were it to
/// follow the drops, a pool would jump as it changed.
int substepsFor(const Scene& scene, const Extent& frame, double seconds)
{
    constexpr double mostSubsteps = 8.0;
    const Vec2 size = frame.size();
    double area = 0.0;
    for (std::size_t i = 0; i < scene.liquids.size(); ++i)
        area += dropsAskedFor(scene, i) * squared(scene.liquids[i].fluid.spacing);
    const Vec2 gravity = scene.world.gravity;
    const double fall = (std::abs(gravity.x) * size.x + std::abs(gravity.y) * size.y)
                        * std::clamp(area / (size.x * size.y), 1.0 / 3.0, 1.0);
    double longest = seconds;
    for (const Liquid& liquid : scene.liquids)
        longest = std::min(longest, longestStep(liquid.fluid, fall));
    return static_cast<int>(std::min(std::ceil(seconds / longest), mostSubsteps));
}

} // namespace

void findSurfaces(Solids& solids, const Arena& arena)
{
    solids.surfaces = surfacesOf(arena.room(), arena.barriers());
    for (const SolidFigure& figure : arena.figures())
        solids.surfaces.push_back(boundaryOf(figure));
}

void findFloaters(Solids& solids, LiveBlobs& blobs)
{
    solids.floaters.clear();
    for (const LiveBlob& live : blobs.all()) {
        Body* body = live.body();
        if (!body)
            continue;
        double density = 0.0;
        for (const Lineage::Part& part : live.lineage.parts())
            density += part.share * blobs.sceneBlobs().at(part.blob)->density;
        Floater floater{.centre = body->centre(),
                        .velocities = body->velocities(),
                        .mass = density * std::numbers::pi * squared(body->size())};
        if (const Ring* ring = live.ring())
            floater.outline = ringOutline(ring->outline(), Floater::sidesPerNode);
        else
            floater.radius = body->size();
        for (const Vec2 corner : floater.outline)
            floater.radius = std::max(floater.radius, distance(corner, floater.centre));
        solids.floaters.push_back(std::move(floater));
    }
}

void LiveLiquids::start(const Setting& setting)
{
    m_awaited.assign(setting.scene.liquids.size(), 0);
    for (int liquid = 0; liquid < std::ssize(m_awaited); ++liquid)
        startLiquid(setting, liquid, 0);
}

void LiveLiquids::startLiquid(const Setting& setting, int liquid, int lastPatchFrame)
{
    const Liquid& own = setting.scene.liquids[liquid];
    std::erase_if(m_erasures, [liquid](const Erasure& erasure) { return erasure.liquid == liquid; });
    m_drops.scatter(liquid, own.fluid.spacing, own.drops, setting.arena.room());
    findSurfaces(m_solids, setting.arena);
    findFloaters(m_solids, setting.blobs);
    m_drops.fill(setting.scene, liquid, own.fill, m_solids, [](Vec2) { return true; }, {}, {});
    m_awaited[liquid] = own.patches.size();
    for (std::size_t i = 0; i < own.patches.size(); ++i) {
        if (own.patches[i].frame <= lastPatchFrame)
            applyPatch(setting, liquid, i);
    }
}

void LiveLiquids::applyPatch(const Setting& setting, int liquid, std::size_t index)
{
    const Patch& patch = setting.scene.liquids[liquid].patches[index];
    if (patch.erase) {
        constexpr std::size_t mostErasures = 16;
        if (m_erasures.size() == mostErasures)
            m_erasures.erase(m_erasures.begin());
        m_erasures.push_back({liquid, index, m_drops.snapshotOf(liquid)});
        m_drops.removeIf([liquid, extent = extentOf(patch.area)](const DropSolver::Drop& drop, DropOrigin) {
            return drop.kind == liquid && extent.contains(drop.place);
        });
        return;
    }
    findSurfaces(m_solids, setting.arena);
    findFloaters(m_solids, setting.blobs);
    m_drops.fill(setting.scene, liquid, patch.area, m_solids, [](Vec2) { return true; }, {},
                 {DropOrigin::Type::Patch, index});
}

bool LiveLiquids::undoErasure(int liquid, std::size_t patch)
{
    const auto found = std::ranges::find_if(m_erasures, [&](const Erasure& erasure) {
        return erasure.liquid == liquid && erasure.patch == patch;
    });
    if (found == m_erasures.end())
        return false;
    m_drops.restore(liquid, found->before);
    std::erase_if(m_erasures,
                  [&](const Erasure& erasure) { return erasure.liquid == liquid && erasure.patch >= patch; });
    return true;
}

void LiveLiquids::retune(const Scene& before, const Setting& setting)
{
    const Scene& scene = setting.scene;
    m_hands.keepTakes(std::min(before.takes.size(), scene.takes.size()));
    const std::vector<int> places = placesAfterEdit(before.liquids, scene.liquids);
    m_drops.renumber(places);
    for (Erasure& erasure : m_erasures)
        erasure.liquid = places[erasure.liquid];
    std::erase_if(m_erasures, [](const Erasure& erasure) { return erasure.liquid == Liquid::none; });

    const std::vector<std::size_t> awaited =
        std::exchange(m_awaited, std::vector<std::size_t>(scene.liquids.size()));
    for (int liquid = 0; liquid < std::ssize(scene.liquids); ++liquid) {
        const auto old = static_cast<std::size_t>(std::ranges::find(places, liquid) - places.begin());
        if (old == places.size()) {
            startLiquid(setting, liquid, setting.frame);
            continue;
        }
        const Liquid& was = before.liquids[old];
        const Liquid& own = scene.liquids[liquid];
        const auto [undone, added] = std::ranges::mismatch(was.patches, own.patches);
        const auto kept = static_cast<std::size_t>(added - own.patches.begin());
        const auto erased =
            std::find_if(undone, was.patches.end(), [](const Patch& patch) { return patch.erase; });
        const bool restarts =
            was.fluid.spacing != own.fluid.spacing || was.fill != own.fill || was.drops != own.drops
            || (erased != was.patches.end() && !undoErasure(liquid, erased - was.patches.begin()));
        m_drops.removeIf([&](const DropSolver::Drop& drop, DropOrigin origin) {
            return drop.kind == liquid
                   && (restarts || (origin.type == DropOrigin::Type::Patch && origin.index >= kept));
        });
        m_awaited[liquid] = std::min(awaited[old], kept);
        if (restarts)
            startLiquid(setting, liquid, setting.frame);
        for (std::size_t i = kept; i < own.patches.size() && !restarts; ++i)
            applyPatch(setting, liquid, i);
    }
    if (scene.takes.size() < before.takes.size())
        m_drops.removeIf([&](const DropSolver::Drop&, DropOrigin origin) {
            return origin.type == DropOrigin::Type::Take && origin.index >= scene.takes.size();
        });
}

void LiveLiquids::beginFrame(const Setting& setting, const LiveInput& input, double seconds)
{
    const Scene& scene = setting.scene;
    m_hands.move(m_drops, scene, input, setting.frame);
    if (isEmpty())
        return;
    std::vector<Fluid> fluids;
    for (const Liquid& liquid : scene.liquids)
        fluids.push_back(liquid.fluid);
    m_substeps = substepsFor(scene, setting.arena.frame(), seconds);
    m_drops.solver().prepare(fluids, seconds / m_substeps);
    findSurfaces(m_solids, setting.arena);
}

void LiveLiquids::step(const Setting& setting, double share, double seconds, const std::stop_token& stop)
{
    if (isEmpty())
        return;
    const World& world = setting.scene.world;
    findFloaters(m_solids, setting.blobs);
    m_hands.stir(m_drops.solver(), setting.scene, share, seconds);
    for (int substep = 0; substep < m_substeps; ++substep) {
        throwIfStopped(stop);
        m_drops.solver().step(world.gravity, world.drag, m_solids);
    }
}

void LiveLiquids::endFrame(const Setting& setting, const LiveEmitters& emitters)
{
    const Scene& scene = setting.scene;
    removeLeavers(setting);
    for (int liquid = 0; liquid < std::ssize(m_awaited); ++liquid) {
        for (std::size_t i = 0; i < m_awaited[liquid]; ++i) {
            if (setting.frame > 0 && scene.liquids[liquid].patches[i].frame == setting.frame)
                applyPatch(setting, liquid, i);
        }
    }
    for (std::size_t i = 0; i < scene.emitters.size(); ++i) {
        if (scene.emitters[i].pours())
            pourBirths(m_drops, scene, scene.emitters[i], emitters.birthsOf(i));
    }
}

/// A drop has left once it is out of sight and still going. So liquid may start above an open top and fall
/// in.
void LiveLiquids::removeLeavers(const Setting& setting)
{
    if (isEmpty() || isSealed(setting.scene.world.walls))
        return;
    Extent seen = setting.arena.frame();
    seen.include({});
    seen.include({1.0 * setting.scene.canvas.width, 1.0 * setting.scene.canvas.height});
    const Vec2 gravity = setting.scene.world.gravity;
    m_drops.removeIf([&](const DropSolver::Drop& drop, DropOrigin) {
        const double spacing = setting.scene.liquids[drop.kind].fluid.spacing;
        const Vec2 outward = drop.place - seen.grown(2.0 * spacing).nearestTo(drop.place);
        return outward != Vec2{}
               && (dot(outward, gravity) >= 0.0 || dot(normalized(outward), drop.velocity) > 10.0 * spacing);
    });
}

void LiveLiquids::meltRings(const Setting& setting)
{
    const BlobIndex& blobs = setting.blobs.sceneBlobs();
    for (const LiveBlob& live : setting.blobs.all()) {
        const Ring* ring = live.ring();
        int liquid = blobs.at(live.lineage.origin())->life.melt;
        for (const Lineage::Part& part : live.lineage.parts())
            liquid = liquid == Liquid::none ? blobs.at(part.blob)->life.melt : liquid;
        if (!ring || liquid == Liquid::none || growthAt(live.lineage, blobs, setting.frame) > 0.0)
            continue;
        const std::vector<Vec2> outline = ringOutline(ring->outline());
        findSurfaces(m_solids, setting.arena);
        m_solids.floaters.clear();
        m_drops.fill(setting.scene, liquid, {ring->extent().low, ring->extent().high}, m_solids,
                     [&](Vec2 place) { return encloses(outline, place); }, ring->velocity(), {});
    }
}

} // namespace metablobs
