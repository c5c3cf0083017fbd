#include "physics/bodies/grip.h"

#include "core/base/limits.h"

#include <numbers>

namespace metablobs {

Vec2 releaseVelocity(std::span<const Vec2> trail, double fps)
{
    constexpr double longestHiccup = 0.04; // seconds
    const auto stride = static_cast<std::size_t>(std::max(std::round(fps / 60.0), 1.0));

    std::size_t last = trail.size() - 1;
    while (last > 0 && trail[last - 1] == trail[last])
        --last;
    const std::size_t stillFrames = trail.size() - 1 - last;
    if (last == 0 || stillFrames > stride || static_cast<double>(stillFrames) / fps > longestHiccup)
        return {};

    // The median speed of the last three strides, in the direction of the last two.
    const std::size_t frames = std::min(stride, last);
    const auto speedOf = [&](std::size_t stridesAgo) {
        const std::size_t end = last - stridesAgo * frames;
        return distance(trail[end], trail[end - frames]) * fps / static_cast<double>(frames);
    };
    double speed = speedOf(0);
    if (last >= 3 * frames && speedOf(1) + speedOf(2) > 0.0)
        speed = std::clamp(speed, std::min(speedOf(1), speedOf(2)), std::max(speedOf(1), speedOf(2)));
    return normalized(trail[last] - trail[last - std::min(2 * frames, last)])
           * std::min(speed, limits::speed);
}

void Grip::seat(const Body& body)
{
    if (m_hold == Hold::ByPlace) {
        m_weights.assign(body.nodeCount(), 1.0 / static_cast<double>(body.nodeCount()));
        seat(body.place(), 0.0);
        return;
    }
    // Pulling one node would tear it out of the ring, so all are pulled, and the near ones most.
    m_weights.clear();
    double total = 0.0;
    for (const Vec2 node : body.positions()) {
        m_weights.push_back(0.2 + 0.8 * std::exp(-0.5 * squared(distance(node, at()) / body.size())));
        total += m_weights.back();
    }
    Vec2 held;
    for (std::size_t i = 0; i < m_weights.size(); ++i) {
        m_weights[i] /= total;
        held += body.positions()[i] * m_weights[i];
    }
    seat(held, length(body.extent().size()) * 0.75);
}

void Grip::seat(Vec2 position, double reach)
{
    m_offset = m_offsetBefore = position - at();
    m_reach = reach;
}

void Grip::moveTo(Vec2 at, double fps)
{
    constexpr std::size_t remembered = 20; // four strides at the highest frame rate
    constexpr double reelingTime = 0.1;

    if (m_trail.size() == remembered)
        m_trail.erase(m_trail.begin());
    m_trail.push_back(at);
    m_offsetBefore = m_offset;
    m_offset = lerp(cappedAt(m_offset, m_reach), m_offset, std::exp(-1.0 / (reelingTime * fps)));
}

Vec2 Grip::target(double share) const
{
    const Vec2 before = m_trail[m_trail.size() - std::min<std::size_t>(m_trail.size(), 2)];
    return lerp(before + m_offsetBefore, at() + m_offset, share);
}

// A critically damped spring, taken implicitly, between the held point and its target.
void Grip::pull(Body& body, const Extent& room, double share, double seconds, double fps) const
{
    constexpr double omega = 2.0 * std::numbers::pi * 8.0;
    constexpr double strongest = 30'000.0; // pixels a second squared: more follows better, but crushes more
    constexpr double offWalls = 0.7;
    constexpr double leadingShare = 0.3;

    Vec2 held;
    Vec2 velocity;
    double concentration = 0.0;
    for (std::size_t i = 0; i < m_weights.size(); ++i) {
        held += body.positions()[i] * m_weights[i];
        velocity += body.velocities()[i] * m_weights[i];
        concentration += squared(m_weights[i]);
    }

    if (m_hold == Hold::ByPlace)
        held = body.place();

    const Extent allowed = room.grown(-offWalls * body.innerRadius());
    const Vec2 from = allowed.nearestTo(target(share));
    const Vec2 to = allowed.nearestTo(target(share + seconds * fps));
    const double drag = 2.0 * omega + seconds * squared(omega);
    const Vec2 wanted =
        ((from - held) * squared(omega) + ((to - from) / seconds - velocity) * drag) / (1.0 + seconds * drag);
    const Vec2 change = cappedAt(wanted, strongest) * (seconds / concentration);
    // An even pull would move a ring without a wobble. Pulling its leading side harder stretches it along the
    // way.
    const Vec2 lead =
        m_hold == Hold::ByPlace ? directionOr(change, {}) * (leadingShare / body.size()) : Vec2{};
    for (std::size_t i = 0; i < m_weights.size(); ++i)
        body.velocities()[i] +=
            change * (m_weights[i] * (1.0 + dot(lead, body.positions()[i] - body.centre())));
}

} // namespace metablobs
