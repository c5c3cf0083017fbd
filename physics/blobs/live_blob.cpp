#include "physics/blobs/live_blob.h"

#include "core/geometry/outline.h"

#include <utility>

namespace metablobs {

Body* LiveBlob::body() const
{
    const auto* owned = std::get_if<std::unique_ptr<Body>>(&mover);
    return owned ? owned->get() : nullptr;
}

Ring* LiveBlob::ring() const
{
    return pose.kind == BlobKind::Ring ? static_cast<Ring*>(body()) : nullptr;
}

void LiveBlob::setMover(Mover next)
{
    mover = std::move(next);
    for (Grip& grip : std::exchange(grips, {})) {
        if (body() || path())
            addGrip(std::move(grip));
    }
}

void LiveBlob::pinAs(const BlobIndex& blobs)
{
    const auto own = blobs.find(pose.id);
    pin = ring() && own != blobs.end() && own->second->pinned ? std::optional(own->second->position)
                                                              : std::nullopt;
}

void LiveBlob::addGrip(Grip grip)
{
    if (body())
        grip.seat(*body());
    else
        grip.seat(pose.position, std::max(2.0 * pose.radius, 32.0));
    grips.push_back(std::move(grip));
}

void LiveBlob::letGo(const Grip& grip, double fps)
{
    if (grip.trail().size() < 2 || pin)
        return;
    const Vec2 velocity = releaseVelocity(grip.trail(), fps);
    if (body())
        body()->push(velocity - body()->velocity());
    else if (path())
        path()->launch(velocity);
}

void LiveBlob::applyForces(const Scene& scene, const Arena& arena, double share, double seconds)
{
    constexpr double pinRate = 60.0; // the share of its distance from the pin that a ring makes up, a second
    constexpr double fastestReturn = 600.0;

    Body& nodes = *body();
    nodes.setPull(scene.world.gravity + pull);
    const Vec2 gained = nodes.pull() * seconds;
    const double kept = 1.0 / (1.0 + scene.world.drag * seconds);
    for (Vec2& velocity : nodes.velocities())
        velocity = (velocity + gained) * kept;
    for (const Grip& grip : grips)
        grip.pull(nodes, arena.roomFor(nodes), share, seconds, scene.fps);
    nodes.applyInnerForces(seconds);
    if (scene.world.rest && ring())
        ring()->resistRolling(seconds);
    if (pin)
        nodes.push(cappedAt((*pin - nodes.place()) * pinRate, fastestReturn) - nodes.velocity());
}

void LiveBlob::age(double seconds)
{
    fadeIn.elapsed += seconds;
    if (rounding.transition.isOver())
        return;
    rounding.transition.elapsed += seconds;
    std::vector<Vec2> outline = rounding.from;
    for (std::size_t i = 0; i < outline.size(); ++i)
        outline[i] = lerp(outline[i], rounding.to[i], rounding.transition.progress());
    scaleToArea(outline, outlineArea(rounding.from));
    ring()->reshape(outline);
}

BlobPose LiveBlob::drawn() const
{
    BlobPose blob = pose;

    if (ring())
        blob.nodes = ring()->outline();
    if (undersize < 1.0) {
        blob.radius *= undersize;
        for (Vec2& node : blob.nodes)
            node = lerp(blob.position, node, undersize);
    }
    return blob;
}

} // namespace metablobs
