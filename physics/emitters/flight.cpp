#include "physics/emitters/flight.h"

namespace metablobs {
namespace {

/// Where along a move, from 0 to 1, a disc first touches something.
struct Touch {
    double share = 1.0;
    Vec2 normal;
};

/// The clearance of a convex shape is convex along any line, so Newton's steps never pass the surface.
/// A particle whose centre starts within the shape is let out.
template <typename Measure>
void findTouch(const Measure& clearanceAt, Vec2 from, Vec2 move, double radius, Touch& first)
{
    constexpr int mostSteps = 12;
    constexpr double closeEnough = 1e-3;
    double share = 0.0;
    for (int step = 0; step < mostSteps && share < first.share; ++step) {
        const Clearance clearance = clearanceAt(from + move * share);
        const double approach = -dot(move, clearance.normal);
        if (approach <= 0.0 || clearance.distance < 0.0)
            return;
        if (clearance.distance - radius < closeEnough) {
            first = {share, clearance.normal};
            return;
        }
        share += (clearance.distance - radius) / approach;
    }
}

Touch firstTouch(const Arena& arena, Vec2 from, Vec2 move, double radius)
{
    Touch first;
    const auto tryWall = [&](Vec2 corner, Vec2 normal) {
        findTouch(
            [=](Vec2 at) {
                return Clearance{dot(at - corner, normal), normal};
            },
            from, move, radius, first);
    };
    for (const Vec2 normal : {Vec2{1.0, 0.0}, Vec2{0.0, 1.0}}) {
        tryWall(arena.room().low, normal);
        tryWall(arena.room().high, -normal);
    }
    for (const Barrier& barrier : arena.barriers())
        findTouch([&](Vec2 at) { return barrier.clearance(at); }, from, move, radius, first);
    for (const SolidFigure& figure : arena.figures())
        findTouch([&](Vec2 at) { return figure.clearance(at); }, from, move, radius, first);
    return first;
}

/// Friction takes from the speed along the surface in proportion to the blow.
Vec2 rebound(Vec2 motion, Vec2 normal, double bounce)
{
    constexpr double friction = 0.2;
    const double inward = std::max(-dot(motion, normal), 0.0);
    const Vec2 along = motion - normal * dot(motion, normal);
    return motion + normal * (inward * (1.0 + bounce)) - cappedAt(along, friction * inward * (1.0 - bounce));
}

} // namespace

Flight::Flight(const Emitter& emitter, const World& world, const Arena& arena)
    : m_emitter(emitter), m_arena(arena), m_gravity(world.gravity * emitter.gravity)
{
}

void Flight::advance(Particle& particle, double seconds) const
{
    const Vec2 before = particle.velocity;
    particle.velocity = (before + m_gravity * seconds) / (1.0 + m_emitter.drag * seconds);
    particle.age += seconds;
    const Vec2 move = (before + particle.velocity) * (seconds / 2.0);
    if (m_emitter.collides)
        bounceAlong(particle, move, m_gravity * seconds);
    else
        particle.position += move;
}

void Flight::bounceAlong(Particle& particle, Vec2 move, Vec2 gained) const
{
    constexpr int mostBounces = 4;
    const double radius = particle.radius / 2.0; // a symmetric falloff is at half its weight there
    const double restingSpeed = 2.0 * length(gained);
    for (int bounces = 0; bounces < mostBounces; ++bounces) {
        const Touch touch = firstTouch(m_arena, particle.position, move, radius);
        particle.position += move * touch.share;
        if (touch.share == 1.0)
            return;
        // What gravity adds after the touch must not rebound, or bouncing would never die down.
        const bool rests = -dot(particle.velocity, touch.normal) <= restingSpeed;
        const double bounce = rests ? 0.0 : m_emitter.bounce;
        gained = gained * (rests ? 0.0 : 1.0 - touch.share);
        particle.velocity = rebound(particle.velocity - gained, touch.normal, bounce) + gained;
        move = rebound(move * (1.0 - touch.share), touch.normal, bounce);
        move += touch.normal * 1e-9; // or rounding could leave it heading into the same surface
    }
}

} // namespace metablobs
