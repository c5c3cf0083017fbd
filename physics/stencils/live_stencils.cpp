#include "physics/stencils/live_stencils.h"

#include "physics/blobs/resting.h"
#include "physics/liquid/live_liquids.h"

namespace metablobs {

void LiveStencils::match(LiveBlobs& liveBlobs, const Scene& scene, Space& space, Moment now)
{
    std::erase_if(m_stencils, [&liveBlobs](const auto& entry) {
        const LiveBlob* live = liveBlobs.find(entry.first);
        return !live || live->pose.kind != BlobKind::Stencil;
    });
    for (const LiveBlob& live : liveBlobs.all()) {
        if (live.pose.kind == BlobKind::Stencil)
            m_stencils.try_emplace(live.pose.id);
    }
    follow(liveBlobs, scene, now);
    publish(liveBlobs, space, now);
}

void LiveStencils::advance(LiveBlobs& liveBlobs, const Scene& scene, Space& space, Moment now,
                           const std::stop_token& stop)
{
    follow(liveBlobs, scene, now);
    Solids solids;
    std::vector<std::vector<Vec2>> velocities;
    if (std::ranges::any_of(m_stencils, [](const auto& entry) { return entry.second.isMelting(); })) {
        publishFigures(liveBlobs, space, now); // without those that now melt
        findSurfaces(solids, space.arena());
        findFloaters(solids, liveBlobs);
        // Drops run round blobs but do not push them, since those that are still held could not give way.
        for (Floater& floater : solids.floaters) {
            floater.velocities =
                velocities.emplace_back(floater.velocities.begin(), floater.velocities.end());
            floater.mass *= 1e6;
        }
    }
    for (auto& [id, stencil] : m_stencils)
        stencil.advance(liveBlobs.find(id)->grips, scene, solids, stop);
    publish(liveBlobs, space, now);
}

void LiveStencils::follow(LiveBlobs& liveBlobs, const Scene& scene, Moment now)
{
    for (auto& [id, stencil] : m_stencils) {
        const Blob& blob = *liveBlobs.sceneBlobs().at(id);
        Stencil settings = blob.stencil;
        settings.scale = std::max(settings.scale * liveBlobs.find(id)->growth, smallestStencilScale);
        stencil.set(settings, blob.position, static_cast<std::uint64_t>(scene.seed) << 32 | id,
                    now.scripted());
    }
}

void LiveStencils::publish(LiveBlobs& liveBlobs, Space& space, Moment now)
{
    for (auto& [id, stencil] : m_stencils)
        stencil.draw(liveBlobs.find(id)->pose, now.fps);
    publishFigures(liveBlobs, space, now);
}

void LiveStencils::publishFigures(LiveBlobs& liveBlobs, Space& space, Moment now)
{
    std::vector<SolidFigure> figures;
    for (auto& [id, stencil] : m_stencils) {
        if (const std::optional<SolidFigure> figure = stencil.solid(now.fps))
            figures.push_back(*figure);
    }
    wakeNearChanges(liveBlobs.bodies(), space.arena().figures(), figures);
    space.setFigures(std::move(figures));
}

} // namespace metablobs
