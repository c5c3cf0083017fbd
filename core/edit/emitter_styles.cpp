#include "core/edit/emitter_styles.h"

#include "core/base/rounding.h"
#include "core/edit/emitter_edits.h"
#include "core/geometry/falloff/curve.h"

#include <algorithm>
#include <array>

namespace metablobs {
namespace {

/// How far past the canvas's sides, and past its top or bottom, a particle may be seen.
Vec2 overflowOf(const Emitter& emitter, const Scene& scene)
{
    constexpr int samples = 16;
    constexpr double seenShare = 0.9; // of a radius, with room for stretch, outlines and fused drops
    const Curve size(*findFalloff(scene.falloffs, emitter.look.size));
    const Vec2 half{scene.canvas.width / 2.0, scene.canvas.height / 2.0};
    Vec2 overflow;
    for (int step = 1; step <= samples; ++step) {
        const double seconds = emitter.lifetime.y * step / samples;
        const double radius = 1.0 + emitter.radius.y * seenShare * size(1.0 * step / samples);
        const Vec2 fallen = emitter.position - half + scene.world.gravity * (seconds * seconds / 2.0);
        for (int ray = 0; ray <= samples; ++ray) {
            const Vec2 aim = aimOf(emitter.direction + emitter.spread * (1.0 * ray / samples - 0.5));
            for (const double speed : {emitter.speed.x, emitter.speed.y}) {
                const Vec2 at = fallen + aim * (speed * seconds);
                overflow = {std::max(overflow.x, std::abs(at.x) + radius - half.x),
                            std::max(overflow.y, std::abs(at.y) + radius - half.y)};
            }
        }
    }
    return overflow;
}

/// Moves an emitter that stands near an edge until its newborn drops are whole. One that was put outside the
/// canvas, or on a ring, stays.
void stepAwayFromEdges(Emitter& emitter, const Canvas& canvas)
{
    const Vec2 at = emitter.position;
    if (emitter.host != Emitter::noHost || at.x < 0.0 || at.y < 0.0 || at.x > canvas.width
        || at.y > canvas.height)
        return;
    const auto inward = [room = std::ceil(emitter.radius.y) + 2.0](double place, int side) {
        return std::min(std::max(place, room), std::max(side - room, side / 2.0));
    };
    emitter.position = {inward(at.x, canvas.width), inward(at.y, canvas.height)};
}

/// Some emitters cannot be helped, so this gives up while there is still a splash.
void keepOnCanvas(Emitter& emitter, const Scene& scene)
{
    constexpr int mostSteps = 20;
    constexpr double kept = 0.96;
    for (int step = 0; step < mostSteps; ++step) {
        const Vec2 overflow = overflowOf(emitter, scene);
        if (overflow == Vec2{})
            return;
        if (overflow.x > 0.0)
            emitter.spread = std::round(emitter.spread * kept);
        else
            emitter.speed = toHundredths(emitter.speed * kept);
        emitter.lifetime = toHundredths(emitter.lifetime * std::sqrt(kept));
    }
}

void asJet(Emitter& emitter, const Scene& scene)
{
    Emitter fresh = freshEmitter(scene);
    fresh.id = emitter.id;
    fresh.name = emitter.name;
    fresh.position = emitter.position;
    fresh.host = emitter.host;
    fresh.liquid = emitter.liquid;
    fresh.first = emitter.first;
    fresh.last = emitter.last;
    fresh.look.tint = emitter.look.tint;
    const double side = std::min(scene.canvas.width, scene.canvas.height);
    aimEmitter(fresh, scene.world, {0.0, -std::clamp(0.8 * emitter.position.y, 0.2 * side, 0.7 * side)});
    emitter = fresh;
}

void asSplash(Emitter& emitter, const Scene& scene)
{
    asJet(emitter, scene);
    const double pull = length(scene.world.gravity);
    const double climb = std::clamp(pull > 0.0 ? emitter.speed.y / pull : 1.0, 0.1, 0.6); // seconds
    emitter.rate = 0.0;
    emitter.burst = 14;
    emitter.spread = 75.0;
    emitter.speed.x = std::round(0.4 * emitter.speed.y); // a wide range tears the lump into drops early
    emitter.radius = toHundredths(emitter.radius * 1.2);
    emitter.look.stretch = 1.0;
    emitter.lifetime = toHundredths(Vec2{1.1, 1.45} * climb);
    stepAwayFromEdges(emitter, scene.canvas);
    keepOnCanvas(emitter, scene);
}

void asDrip(Emitter& emitter, const Scene& scene)
{
    asJet(emitter, scene);
    emitter.rate = 2.0;
    emitter.direction = -90.0;
    emitter.spread = 0.0;
    emitter.speed = {};
    emitter.radius.x = emitter.radius.y;
    emitter.lifetime = {1.5, 1.5};
    emitter.gravity = 0.5;
    emitter.collides = true;
    emitter.bounce = 0.0;
}

void asSmoke(Emitter& emitter, const Scene& scene)
{
    asJet(emitter, scene);
    emitter.rate = 16.0;
    emitter.spread = 100.0;
    emitter.speed = toHundredths(emitter.speed * 0.2);
    emitter.radius = emitter.radius * 1.5;
    emitter.lifetime = {1.2, 2.2};
    emitter.gravity = -0.15;
    emitter.drag = 1.5;
    emitter.look.stretch = 0.0;
}

} // namespace

std::span<const EmitterStyle> emitterStyles()
{
    static constexpr std::array all{EmitterStyle{"jet", asJet}, EmitterStyle{"splash", asSplash},
                                    EmitterStyle{"drip", asDrip}, EmitterStyle{"smoke", asSmoke}};
    return all;
}

} // namespace metablobs
