#include "physics/emitters/live_emitters.h"

#include "core/base/limits.h"
#include "physics/emitters/flight.h"

#include <utility>

namespace metablobs {
namespace {

/// None while its host is not alive.
std::optional<Nozzle> nozzleOf(const Emitter& emitter, const LiveBlobs& blobs)
{
    if (emitter.host == Emitter::noHost)
        return Nozzle{emitter.position, emitter.direction, handleOf(emitter)};
    const LiveBlob* carrier = blobs.ringWithPart(emitter.host);
    if (!carrier)
        return std::nullopt;
    const Ring& ring = *carrier->ring();
    return Nozzle{blobs.anchorOn(*carrier, emitter.host, emitter.position).position(ring),
                  emitter.direction - toDegrees(std::atan2(ring.rotation().y, ring.rotation().x)),
                  handleOf(emitter), ring.id()};
}

Particle particleOf(const Birth& birth, const Emitter& emitter, int frame)
{
    return {.id = (emitter.id + 1) * particleIdsPerEmitter + birth.number % particleIdsPerEmitter,
            .position = birth.position,
            .velocity = birth.velocity,
            .lifetime = static_cast<float>(birth.lifetime),
            .radius = static_cast<float>(birth.radius),
            .shade = static_cast<float>(birth.shade),
            .born = frame};
}

} // namespace

bool LiveEmitters::LiveEmitter::startsAgainAs(const Emitter& edited, int frame) const
{
    const bool flows = edited.rate > 0.0 && edited.flowsAt(frame - delay);
    return edited.burst != saved.burst || (edited != saved && !flows && particles.empty());
}

void LiveEmitters::match(const Scene& scene, int frame)
{
    std::vector<LiveEmitter> before = std::exchange(m_all, {});
    for (const Emitter& emitter : scene.emitters) {
        const auto old =
            std::ranges::find(before, emitter.id, [](const LiveEmitter& live) { return live.saved.id; });
        if (old != before.end() && !old->startsAgainAs(emitter, frame))
            m_all.push_back(std::move(*old));
        else
            m_all.push_back({.delay = frame == 0 ? 0 : std::max(frame + 1 - emitter.first, 0)});
        m_all.back().saved = emitter;
    }
}

void LiveEmitters::advance(const Scene& scene, int frame, const LiveBlobs& blobs, const Arena& arena)
{
    // A valid scene stays within the limit, but for rounding, and for edits while it runs.
    std::ptrdiff_t room = limits::particles;
    for (std::size_t place = 0; place < m_all.size(); ++place) {
        std::vector<Particle>& particles = m_all[place].particles;
        const Flight flight(scene.emitters[place], scene.world, arena);
        for (Particle& particle : particles)
            flight.advance(particle, 1.0 / scene.fps);
        std::erase_if(particles, [](const Particle& particle) { return particle.isDead(); });
        room -= std::ssize(particles);
    }
    for (std::size_t place = 0; place < m_all.size(); ++place) {
        LiveEmitter& live = m_all[place];
        const Emitter& emitter = scene.emitters[place];
        const Flight flight(emitter, scene.world, arena);
        live.births.advance(scene, emitter, frame - live.delay, nozzleOf(emitter, blobs));
        if (emitter.pours())
            continue;
        for (const Birth& birth : live.births.latest()) {
            Particle particle = particleOf(birth, emitter, frame);
            flight.advance(particle, birth.headStart);
            if (!particle.isDead() && room-- > 0)
                live.particles.push_back(particle);
        }
    }
}

void LiveEmitters::draw(const Scene& scene, const LiveBlobs& blobs, std::vector<Spray>& sprays) const
{
    sprays.resize(m_all.size());
    for (std::size_t place = 0; place < m_all.size(); ++place) {
        const Emitter& emitter = scene.emitters[place];
        const Nozzle unseated{emitter.position, emitter.direction, handleOf(emitter)};
        sprays[place].nozzle = nozzleOf(emitter, blobs).value_or(unseated);
        sprays[place].look = emitter.look;
        sprays[place].particles = m_all[place].particles;
    }
}

} // namespace metablobs
