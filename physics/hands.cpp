#include "physics/hands.h"

namespace metablobs {
namespace {

/// Every other hand is the index of a take.
constexpr int liveHand = -1;

std::optional<Vec2> takePoint(const Take& take, int frame)
{
    const auto index = static_cast<std::size_t>(frame - take.start);
    return index < take.path.size() ? std::optional(take.path[index]) : std::nullopt;
}

/// Gripping a rider grips its ring.
void takeHold(Cast& cast, BlobId blob, Grip grip)
{
    Actor* actor = cast.find(blob);
    if (actor && actor->anchor())
        actor = cast.find(actor->anchor()->ring());
    if (actor)
        actor->addGrip(std::move(grip));
}

} // namespace

void Hands::move(Cast& cast, const Scene& scene, const LiveInput& input, int frame) const
{
    const bool stillHeld = input.hand && input.hand->blob == m_liveBlob;
    const std::optional<Vec2> pointer = stillHeld ? std::optional(input.hand->at) : std::nullopt;
    for (Actor& actor : cast.actors()) {
        for (auto grip = actor.grips.begin(); grip != actor.grips.end();) {
            if (const auto at =
                    grip->hand() == liveHand ? pointer : takePoint(scene.takes[grip->hand()], frame)) {
                grip->moveTo(*at, scene.fps);
                ++grip;
            } else {
                actor.letGo(*grip, scene.fps);
                grip = actor.grips.erase(grip);
            }
        }
    }
}

void Hands::grab(Cast& cast, const Scene& scene, const LiveInput& input, int frame)
{
    for (std::size_t i = 0; i < scene.takes.size(); ++i) {
        const Take& take = scene.takes[i];
        if (take.start == frame)
            takeHold(cast, take.blob, Grip(static_cast<int>(i), take.path.front()));
    }
    if (input.hand && input.hand->blob != m_liveBlob)
        takeHold(cast, input.hand->blob, Grip(liveHand, input.hand->at));
    m_liveBlob = input.hand ? std::optional(input.hand->blob) : std::nullopt;
}

void Hands::dropTakes(Cast& cast)
{
    for (Actor& actor : cast.actors())
        std::erase_if(actor.grips, [](const Grip& grip) { return grip.hand() != liveHand; });
}

} // namespace metablobs
