#include "physics/blobs/point_path.h"

#include "core/base/limits.h"

#include <limits>
#include <numbers>

namespace metablobs {
namespace {

/// The QuickBASIC original's pi. Eight of its headings give a step within 1e-5 of half a pixel, and the true
/// value rounds some of those the other way, which changes every later frame.
constexpr double quickBasicPi = 3.141593;

/// The original keeps the corner of a ball's lightmap in a 32-bit float, and rounds that, ties to even.
double roundedByCorner(double centre, double corner)
{
    return std::nearbyint(static_cast<float>(centre - corner)) + corner;
}

double swingAngle(const Orbit& orbit, Axis axis, double seconds)
{
    return 2.0 * std::numbers::pi * orbit.frequency.*axis * seconds + toRadians(orbit.phase.*axis);
}

/// How far the orbit has taken its point since frame 0.
Vec2 swingAfter(const Orbit& orbit, double seconds)
{
    Vec2 swing;
    for (const Axis axis : bothAxes)
        swing.*axis = orbit.amplitude.*axis
                      * (std::sin(swingAngle(orbit, axis, seconds)) - std::sin(swingAngle(orbit, axis, 0.0)));
    return swing;
}

Vec2 withinCoordinates(Vec2 position)
{
    return Extent{}.grown(limits::coordinate).nearestTo(position);
}

Clearance nearestObstacle(const Arena& arena, Vec2 point)
{
    Clearance nearest{.distance = std::numeric_limits<double>::infinity()};
    const auto include = [&](const auto& obstacle) {
        if (const Clearance found = obstacle.clearance(point); found.distance < nearest.distance)
            nearest = found;
    };
    std::ranges::for_each(arena.barriers(), include);
    std::ranges::for_each(arena.figures(), include);
    return nearest;
}

/// Folds a coordinate that has passed a wall back between the two, as often as it takes.
void reflectBetween(double low, double high, double& position, double& velocity)
{
    if (position >= low && position <= high)
        return;
    if (std::abs(position) > limits::coordinate || high <= low) { // it has left by an open side, for good
        position = std::clamp(position, low, high);
        velocity = 0.0;
        return;
    }
    const double folded = std::remainder(position - low, 2.0 * (high - low));
    position = low + std::abs(folded);
    velocity = folded < 0.0 ? -velocity : velocity;
}

} // namespace

Vec2 TargetSource::next(const Extent& area)
{
    Vec2 target = area.low;
    for (const Axis axis : bothAxes) {
        m_state = (m_state * 16'598'013 + 12'820'163) % modulus;
        target.*axis += std::floor(static_cast<double>(m_state) * area.size().*axis / modulus);
    }
    return target;
}

PointPath::PointPath(const Blob& point, Moment now)
    : m_start(point.position), m_position(point.position), m_heading(point.motion.homing.heading),
      m_target(point.motion.homing.target)
{
    if (point.motion.type == MotionType::Bounce)
        m_velocity = point.velocity;
    if (point.motion.type == MotionType::Homing)
        m_velocity = rotated({point.motion.homing.speed, 0.0}, toRadians(m_heading));
    retune(point, now);
}

void PointPath::retune(const Blob& point, Moment now)
{
    m_motion = point.motion;
    m_corner = std::round(point.radius);
    if (m_motion.type == MotionType::Orbit)
        orbit(now);
}

void PointPath::advance(Moment now, const Arena& arena, TargetSource& targets)
{
    if (m_motion.type == MotionType::Bounce)
        bounce(1.0 / now.fps, arena);
    else if (m_motion.type == MotionType::Orbit)
        orbit(now);
    else if (m_motion.type == MotionType::Homing)
        home(now.fps, arena.frame(), targets);
    else
        m_velocity = {};
}

void PointPath::carryTo(Vec2 position, Moment now, const Arena& arena)
{
    const Vec2 allowed =
        m_motion.type == MotionType::Bounce ? arena.room().nearestTo(position) : withinCoordinates(position);
    m_velocity = cappedAt((allowed - m_position) * now.fps, limits::speed);
    m_position = allowed;
    m_start = allowed - swingAfter(m_motion.orbit, now.seconds());
}

void PointPath::follow(Vec2 position, Vec2 before, Moment now)
{
    m_velocity = cappedAt((position - before) * now.fps, limits::speed);
    m_position = position;
    m_start = position - swingAfter(m_motion.orbit, now.seconds());
}

void PointPath::launch(Vec2 velocity)
{
    m_velocity = m_motion.type == MotionType::Still ? Vec2{} : velocity;
    if (velocity != Vec2{})
        m_heading = toDegrees(std::atan2(velocity.y, velocity.x));
}

void PointPath::orbit(Moment now)
{
    const Orbit& path = m_motion.orbit;
    m_position = withinCoordinates(m_start + swingAfter(path, now.seconds()));
    for (const Axis axis : bothAxes) {
        if (m_motion.wholePixels)
            m_position.*axis = roundedByCorner(m_position.*axis, m_corner);
        m_velocity.*axis = 2.0 * std::numbers::pi * path.frequency.*axis * path.amplitude.*axis
                           * std::cos(swingAngle(path, axis, now.seconds()));
    }
}

void PointPath::home(double fps, const Extent& area, TargetSource& targets)
{
    const Homing& homing = m_motion.homing;
    if (m_arrived)
        m_target = targets.next(area);

    const double pi = m_motion.wholePixels ? quickBasicPi : std::numbers::pi;
    Vec2 step = rotated({homing.speed / fps, 0.0}, m_heading * pi / 180.0);
    if (m_motion.wholePixels)
        step = {std::nearbyint(step.x), std::nearbyint(step.y)};
    m_position = withinCoordinates(m_position + step);
    m_velocity = step * fps;

    // Only the height counts: a target inside the turning circle can be circled for ever, but never reached.
    const Vec2 ahead = m_target - m_position;
    m_arrived = ahead.x != 0.0 && std::abs(ahead.y) < homing.arrival;
    m_heading += (cross(ahead, step) > 0.0 ? -homing.turn : homing.turn) / fps;
    m_heading -= 360.0 * std::floor(m_heading / 360.0);
}

// Moves in hops no longer than the distance to the nearest obstacle, so that it cannot jump one.
void PointPath::bounce(double seconds, const Arena& arena)
{
    constexpr int mostHops = 64;
    constexpr double touching = 0.5;

    const Extent& room = arena.room();
    m_position = room.nearestTo(m_position);
    for (int hop = 0; hop < mostHops && seconds > 0.0 && m_velocity != Vec2{}; ++hop) {
        const Clearance nearest = nearestObstacle(arena, m_position);
        if (nearest.distance < touching)
            m_velocity -= nearest.normal * (2.0 * std::min(dot(m_velocity, nearest.normal), 0.0));
        const double taken =
            std::min(seconds, std::max(std::abs(nearest.distance), touching) / length(m_velocity));
        m_position += m_velocity * taken;
        seconds -= taken;
        for (const Axis axis : bothAxes)
            reflectBetween(room.low.*axis, room.high.*axis, m_position.*axis, m_velocity.*axis);
    }
}

} // namespace metablobs
