#include "physics/blobs/hands.h"

namespace metablobs {
namespace {

std::optional<Vec2> takePoint(const Take& take, int frame)
{
    const auto index = static_cast<std::size_t>(frame - take.start);
    return index < take.path.size() ? std::optional(take.path[index]) : std::nullopt;
}

/// Gripping a rider grips its ring.
void takeHold(LiveBlobs& liveBlobs, BlobId blob, Grip grip)
{
    LiveBlob* live = liveBlobs.find(blob);
    if (live && live->anchor())
        live = liveBlobs.find(live->anchor()->ring());
    if (live)
        live->addGrip(std::move(grip));
}

} // namespace

void Hands::move(LiveBlobs& liveBlobs, const Scene& scene, const LiveInput& input, int frame) const
{
    const bool stillHeld = input.hand && input.hand->blob == m_liveBlob;
    const std::optional<Vec2> pointer = stillHeld ? std::optional(input.hand->at) : std::nullopt;
    for (LiveBlob& live : liveBlobs.all()) {
        for (auto grip = live.grips.begin(); grip != live.grips.end();) {
            if (grip->hand() <= firstPathHand) {
                ++grip;
            } else if (const auto at =
                           grip->hand() == liveHand ? pointer : takePoint(scene.takes[grip->hand()], frame)) {
                grip->moveTo(*at, scene.fps);
                ++grip;
            } else {
                live.letGo(*grip, scene.fps);
                grip = live.grips.erase(grip);
            }
        }
    }
}

void Hands::grab(LiveBlobs& liveBlobs, const Scene& scene, const LiveInput& input, int frame)
{
    for (std::size_t i = 0; i < scene.takes.size(); ++i) {
        const Take& take = scene.takes[i];
        if (take.start == frame && take.action == TakeAction::Throw)
            takeHold(liveBlobs, take.blob, Grip(static_cast<int>(i), take.path.front()));
    }
    const bool throws = input.hand && input.hand->action == TakeAction::Throw;
    if (throws && input.hand->blob != m_liveBlob)
        takeHold(liveBlobs, input.hand->blob, Grip(liveHand, input.hand->at));
    m_liveBlob = throws ? std::optional(input.hand->blob) : std::nullopt;
}

void Hands::dropTakes(LiveBlobs& liveBlobs)
{
    for (LiveBlob& live : liveBlobs.all())
        std::erase_if(live.grips, [](const Grip& grip) { return grip.hand() > liveHand; });
}

} // namespace metablobs
