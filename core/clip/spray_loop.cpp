#include "core/clip/spray_loop.h"

#include "core/base/eased.h"
#include "core/base/limits.h"
#include "core/clip/look_loop.h"
#include "core/scene/keys/keyed_scene.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

namespace metablobs {
namespace {

/// The sum of that many frames of a flight that touches nothing.
void coast(Particle& particle, Vec2 gravity, double drag, int frames, double fps)
{
    constexpr double leastDrag = 1e-4; // below it the sum cancels badly, and the parabola is as good
    const double seconds = frames / fps;
    particle.age += seconds;
    if (drag < leastDrag) {
        particle.position += (particle.velocity + gravity * (seconds / 2.0)) * seconds;
        particle.velocity += gravity * seconds;
        return;
    }
    const Vec2 terminal = gravity / drag;
    const Vec2 excess = particle.velocity - terminal;
    const double left = std::pow(1.0 + drag / fps, -frames);
    particle.position += terminal * seconds + excess * ((1.0 - left) * (1.0 / drag + 0.5 / fps));
    particle.velocity = terminal + excess * left;
}

class SprayWrapper {
public:
    SprayWrapper(PoseReader looped, const Scene& scene, const Clip& clip, const Passage& passage)
        : m_looped(std::move(looped)), m_open(clip()),
          m_passage(passage), m_lap{passage.frames.first, passage.frameAt(passage.count()) - 1},
          m_ending(std::make_shared<const Scene>(scene))
    {
        const int runsTo = runAround(scene.timeline, passage.frameAt(passage.count() - 1)).last;
        m_lastReal = passage.frameAt((runsTo - m_lap.first) / passage.every);
        m_ending.at(m_lastReal);
    }

    const Pose& at(int frame)
    {
        m_pose = m_looped(frame);
        const int shown = m_pose.clock.frame;
        m_pose.sprays = m_open(shown).sprays;
        m_room = limits::particles;
        for (Spray& spray : m_pose.sprays) {
            std::erase_if(spray.particles,
                          [this](const Particle& particle) { return !m_lap.contains(particle.born); });
            m_room -= std::ssize(spray.particles);
        }
        for (int later = shown + m_lap.count(); !m_pose.sprays.empty() && addSurvivors(later);)
            later += m_lap.count();
        for (std::size_t place = 0; place < m_pose.sprays.size(); ++place) {
            followHost(place, shown);
            bringLookRound(place, shown);
        }
        return m_pose;
    }

private:
    /// Returns whether any of the lap's particles are still alive at `frame`.
    bool addSurvivors(int frame)
    {
        // One that outlives the lap is on show twice or more, and each time needs an id.
        constexpr std::int64_t idsPerLap = (limits::emitterId + 2) * particleIdsPerEmitter;
        const int real = std::min(frame, m_lastReal);
        const Pose& later = m_open(real);
        const Scene& scene = m_ending.scene();
        if (later.clock.frame != real) // past the end of a bake that is full
            return false;
        const std::ptrdiff_t room = m_room;
        for (std::size_t place = 0; place < later.sprays.size(); ++place) {
            for (Particle particle : later.sprays[place].particles) {
                if (particle.born > m_lap.last || m_room <= 0)
                    break;
                if (const Emitter& emitter = scene.emitters[place]; frame > real)
                    coast(particle, scene.world.gravity * emitter.gravity, emitter.drag, frame - real,
                          scene.fps);
                if (particle.born < m_lap.first || particle.isDead())
                    continue;
                particle.id += (frame - particle.born) / m_lap.count() * idsPerLap;
                m_pose.sprays[place].particles.push_back(particle);
                --m_room;
            }
        }
        return m_room < room;
    }

    /// Closing the loop may move the ring that an emitter rides on. Particles start from where the ring is
    /// shown, and rejoin their own paths as they age.
    void followHost(std::size_t place, int frame)
    {
        Spray& spray = m_pose.sprays[place];
        if (spray.nozzle.host < 0)
            return;
        spray.nozzle.position += shiftAt(place, frame);
        for (Particle& particle : spray.particles)
            particle.position += shiftAt(place, particle.born) * (1.0 - particle.age / particle.lifetime);
    }

    void bringLookRound(std::size_t place, int frame)
    {
        if (m_ending.saved()->tracks.empty())
            return;
        const ParticleLook first = m_open(m_lap.first).sprays[place].look;
        const ParticleLook last = m_open(m_passage.frameAt(m_passage.count() - 1)).sprays[place].look;
        bringRound(
            m_pose.sprays[place].look, first, last, 1.0 * (frame - m_lap.first) / m_lap.count(),
            {&ParticleLook::stretch, &ParticleLook::tint, &ParticleLook::tintSpread, &ParticleLook::weight});
    }

    Vec2 shiftAt(std::size_t place, int frame)
    {
        const int step = (frame - m_lap.first) / m_passage.every;
        m_shifts.resize(m_pose.sprays.size());
        m_shifts[place].resize(m_passage.count());
        std::optional<Vec2>& shift = m_shifts[place][step];
        if (!shift) {
            const Pose& open = m_open(m_passage.frameAt(step));
            const BlobId host = open.sprays[place].nozzle.host;
            const BlobPose* real = findBlob(open, host);
            const BlobPose* shown = findBlob(m_looped(m_passage.frameAt(step)), host);
            shift = real && shown ? shown->position - real->position : Vec2{};
        }
        return *shift;
    }

    PoseReader m_looped;
    PoseReader m_open;
    Passage m_passage;
    FrameRange m_lap;
    int m_lastReal = 0;  ///< the last frame that can be read before a fresh start
    KeyedScene m_ending; ///< at that frame
    std::vector<std::vector<std::optional<Vec2>>> m_shifts; ///< by emitter and step
    std::ptrdiff_t m_room = 0;                              ///< for more particles, within the limit
    Pose m_pose;
};

} // namespace

PoseReader withWrappedSprays(PoseReader looped, const Scene& scene, const Clip& clip, const Passage& passage)
{
    if (clip()(passage.frames.first).sprays.empty())
        return looped;
    return [wrapper = std::make_shared<SprayWrapper>(std::move(looped), scene, clip, passage)](
               int frame) -> const Pose& { return wrapper->at(frame); };
}

} // namespace metablobs
