#include "physics/bodies/anchor.h"

namespace metablobs {

// Inverse-square weights are the Poisson kernel: inside a circle they follow any even squash exactly, and
// outside it they fade to the plain mean.
Anchor::Anchor(const Ring& ring, Vec2 point) : m_ring(ring.id())
{
    const Vec2 offset = point - ring.centre();
    double total = 0.0;
    for (const Vec2 goal : ring.goals()) {
        m_weights.push_back(1.0 / (dot(offset - goal, offset - goal) + squared(0.05 * ring.size())));
        total += m_weights.back();
    }
    for (double& weight : m_weights)
        weight /= total;
    m_remainder = turnedBack(offset - weighted(ring.goals()), ring.rotation());
}

Vec2 Anchor::position(const Ring& ring) const
{
    return weighted(ring.positions()) + turned(m_remainder, ring.rotation());
}

Vec2 Anchor::velocity(const Ring& ring) const
{
    return weighted(ring.velocities());
}

Vec2 Anchor::weighted(std::span<const Vec2> values) const
{
    Vec2 sum;
    for (std::size_t i = 0; i < m_weights.size(); ++i)
        sum += values[i] * m_weights[i];
    return sum;
}

} // namespace metablobs
