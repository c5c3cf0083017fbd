#include "physics/stencils/live_stencils.h"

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

void LiveStencils::advance(LiveBlobs& liveBlobs, const Scene& scene, Space& space, Moment now)
{
    follow(liveBlobs, scene, now);
    for (auto& [id, stencil] : m_stencils)
        stencil.advance(liveBlobs.find(id)->grips, now.fps);
    publish(liveBlobs, space, now);
}

void LiveStencils::follow(LiveBlobs& liveBlobs, const Scene& scene, Moment /*now*/)
{
    for (auto& [id, stencil] : m_stencils) {
        const Blob& blob = *liveBlobs.sceneBlobs().at(id);
        Stencil settings = blob.stencil;
        settings.scale = std::max(settings.scale * liveBlobs.find(id)->growth, smallestStencilScale);
        stencil.set(settings, blob.position, static_cast<std::uint64_t>(scene.seed) << 32 | id);
    }
}

void LiveStencils::publish(LiveBlobs& liveBlobs, Space& space, Moment now)
{
    std::vector<SolidFigure> figures;
    for (auto& [id, stencil] : m_stencils) {
        stencil.draw(liveBlobs.find(id)->pose, now.fps);
        if (const std::optional<SolidFigure> figure = stencil.solid(now.fps))
            figures.push_back(*figure);
    }
    space.setFigures(std::move(figures));
}

} // namespace metablobs
