#include "physics/emitters/births.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "physics/bodies/geometry.h"

#include <utility>

namespace metablobs {
namespace {

/// An emitter during one frame.
struct Outlet {
    const Scene& scene;
    const Emitter& emitter;
    Nozzle from;
    Nozzle to;

    /// `early` is in frames. The direction is drawn from `slice`, a part of the cone's width from 0 to 1.
    Birth give(std::int64_t number, double early, Vec2 slice) const
    {
        const std::uint64_t stream =
            Random((static_cast<std::uint64_t>(scene.seed) << 32) + emitter.id).next();
        Random random(Random(stream + number).next());
        const auto draw = [&random](Vec2 range) { return random.between(range.x, range.y); };

        const double direction = to.direction - std::remainder(to.direction - from.direction, 360.0) * early;
        const Vec2 aim = aimOf(direction + (draw(slice) - 0.5) * emitter.spread);
        const Vec2 carried = cappedAt((to.position - from.position) * scene.fps, limits::speed);
        const Vec2 offset{draw({-0.5, 0.5}) * emitter.area.x, draw({-0.5, 0.5}) * emitter.area.y};
        return {.number = number,
                .position = lerp(to.position, from.position, early) + offset,
                .velocity = aim * draw(emitter.speed) + carried * emitter.inherit,
                .headStart = early / scene.fps,
                .radius = draw(emitter.radius),
                .lifetime = draw(emitter.lifetime),
                .shade = draw({0.0, 1.0})};
    }
};

} // namespace

void Births::advance(const Scene& scene, const Emitter& emitter, int frame,
                     const std::optional<Nozzle>& nozzle)
{
    constexpr double whole = 1.0 - 1e-9;
    m_latest.clear();
    const std::optional<Nozzle> before = std::exchange(m_before, nozzle);
    if (!nozzle || !emitter.flowsAt(frame))
        return;
    const Outlet outlet{scene, emitter, before.value_or(*nozzle), *nozzle};
    const double perFrame = emitter.rate / scene.fps;
    if (frame == emitter.first) {
        for (int i = 0; i < emitter.burst; ++i)
            m_latest.push_back(outlet.give(m_count++, 0.0, Vec2{1.0 * i, i + 1.0} / emitter.burst));
    }
    if (frame == emitter.first || !before) {
        m_owed = perFrame > 0.0 ? std::max(1.0 - perFrame, 0.0) : 0.0; // however slow, it starts at once
    }
    for (m_owed += perFrame; m_owed >= whole;) {
        m_owed -= 1.0;
        m_latest.push_back(outlet.give(m_count++, std::max(m_owed, 0.0) / perFrame, {0.0, 1.0}));
    }
}

} // namespace metablobs
