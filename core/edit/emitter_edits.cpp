#include "core/edit/emitter_edits.h"

#include "core/base/limits.h"
#include "core/edit/falloff_edits.h"
#include "core/edit/key_edits.h"

#include <algorithm>

namespace metablobs {
namespace {

double greaterEnd(Vec2 range)
{
    return std::max(range.x, range.y);
}

/// What slows a particle that is thrown straight up.
double pullOn(const Emitter& emitter, const World& world)
{
    return length(world.gravity) * std::abs(emitter.gravity);
}

} // namespace

Emitter freshEmitter(const Scene& scene)
{
    const Vec2 size{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    const double side = std::min(size.x, size.y);
    const double radius = std::max(std::round(side / 16.0), 4.0);
    Emitter emitter{.position = size / 2.0,
                    .radius = {radius, std::round(radius * 1.75)},
                    .lifetime = {0.6, 1.0},
                    .look = {.size = "dome", .stretch = 0.5}};
    aimEmitter(emitter, scene.world, {0.0, -0.4 * side});
    return emitter;
}

BlobId addEmitter(Scene& scene, Emitter emitter)
{
    for (emitter.id = 0; findEmitter(scene, handleOf(emitter));)
        ++emitter.id;
    return handleOf(scene.emitters.emplace_back(std::move(emitter)));
}

// A particle is taken to rise against gravity until it stops or dies, whichever comes first.
void aimEmitter(Emitter& emitter, const World& world, Vec2 reach)
{
    const double pull = pullOn(emitter, world);
    const double life = greaterEnd(emitter.lifetime);
    const double way = length(reach);
    const double needed =
        2.0 * way < pull * life * life ? std::sqrt(2.0 * pull * way) : way / life + pull * life / 2.0;
    const double fastest = std::min(std::round(needed), limits::speed);
    const Vec2 shares =
        greaterEnd(emitter.speed) > 0.0 ? emitter.speed / greaterEnd(emitter.speed) : Vec2{1.0, 1.0};
    emitter.speed = {std::round(shares.x * fastest), std::round(shares.y * fastest)};
    emitter.direction = std::round(-toDegrees(std::atan2(reach.y, reach.x))) + 0.0;
}

Vec2 reachOf(const Emitter& emitter, const World& world)
{
    const double pull = pullOn(emitter, world);
    const double speed = greaterEnd(emitter.speed);
    const double life = greaterEnd(emitter.lifetime);
    const double seconds = speed < pull * life ? speed / pull : life;
    return aimOf(emitter.direction) * (seconds * (speed - pull * seconds / 2.0));
}

Falloff sizeCurveOf(const Scene& scene, const Emitter& emitter)
{
    const Falloff* curve = findFalloff(scene.falloffs, emitter.look.size);
    return curve ? *curve : Falloff{.name = "constant", .points = {{0.0, 1.0}, {1.0, 1.0}}};
}

void reshapeSizeCurve(Scene& scene, std::span<const BlobId> handles, Falloff curve)
{
    const auto isChosen = [&](const Emitter& emitter) {
        return std::ranges::count(handles, handleOf(emitter)) > 0;
    };
    const auto keepsIt = [&](const Emitter& emitter) {
        return emitter.look.falloff == curve.name || (emitter.look.size == curve.name && !isChosen(emitter));
    };
    if (isOwnFalloff(scene, curve.name) && !isBuiltInFalloff(curve.name)
        && usersOfFalloff(scene, curve.name).empty() && std::ranges::none_of(scene.emitters, keepsIt)) {
        storeFalloff(scene, curve);
    } else {
        curve.name = "size";
        curve.name = addFalloff(scene, curve);
    }
    for (Emitter& emitter : scene.emitters)
        emitter.look.size = isChosen(emitter) ? curve.name : emitter.look.size;
}

void startEmittersAt(Scene& scene, const Pose& pose)
{
    for (const Spray& spray : pose.sprays) {
        Emitter* emitter = findEmitter(scene, spray.nozzle.handle);
        if (!emitter || emitter->host == Emitter::noHost)
            continue;
        const Vec2 seen = spray.nozzle.position;
        emitter->position = {std::clamp(seen.x, -limits::coordinate, limits::coordinate),
                             std::clamp(seen.y, -limits::coordinate, limits::coordinate)};
        emitter->direction = std::remainder(spray.nozzle.direction, 360.0);
        const Blob* ring = findBlob(scene, spray.nozzle.host);
        emitter->host = ring && ring->kind == BlobKind::Ring ? ring->id : Emitter::noHost;
    }
}

void removeEmitter(Scene& scene, std::size_t place)
{
    scene.emitters.erase(scene.emitters.begin() + static_cast<std::ptrdiff_t>(place));
    forgetItem(scene, "emitters", place);
}

} // namespace metablobs
