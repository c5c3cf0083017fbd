#include "physics/bodies/ring.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "core/scene/blob/blob.h"
#include "physics/bodies/units.h"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_world.h>

#include <numbers>

namespace metablobs {
namespace {

using NodeValues = std::array<Vec2, mostNodes>;

constexpr double angularFrequency(double hertz)
{
    return 2.0 * std::numbers::pi * hertz;
}

/// Pressure, and the hardening of a crushed ring, do not weaken with the stiffness: they scale with this.
constexpr double jellyFrequency = angularFrequency(Material{}.stiffness);

BodyDef nodesAtRest(const RingDef& def, const RestShape& rest)
{
    BodyDef body{.id = def.id,
                 .velocities = std::vector<Vec2>(rest.centres.size(), def.velocity),
                 .radii = rest.radii,
                 .mass = def.mass};
    for (const Vec2 centre : rest.centres)
        body.positions.push_back(def.place + turned(centre - rest.place, def.rotation));
    return body;
}

/// Replaces each of the values round a loop by its second difference.
void differenceTwice(std::span<Vec2> values)
{
    const Vec2 first = values.front();
    Vec2 before = values.back();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Vec2 here = values[i];
        values[i] = before - 2.0 * here + (i + 1 < values.size() ? values[i + 1] : first);
        before = here;
    }
}

} // namespace

Ring::Ring(b2World& world, const RingDef& def) : Ring(world, def, RestShape(def.outline)) {}

Ring::Ring(b2World& world, const RingDef& def, RestShape rest)
    : Body(world, nodesAtRest(def, rest)), m_rest(std::move(rest)), m_material(def.material),
      m_rotation(def.rotation)
{
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        b2DistanceJointDef spring;
        spring.bodyA = &handle(i);
        spring.bodyB = &handle((i + 1) % nodeCount());
        m_springs.push_back(static_cast<b2DistanceJoint*>(world.CreateJoint(&spring)));
    }
    setSurface(m_material.friction, 0.0);
    tuneSprings();
    measure();
}

std::vector<Vec2> Ring::outline() const
{
    std::vector<Vec2> surface(nodeCount());
    for (std::size_t i = 0; i < nodeCount(); ++i)
        surface[i] =
            positions()[i] + turned(rimNormal(positions(), i), m_rest.outwardFromRim[i]) * radii()[i];
    std::vector<Vec2> nodes = nodesThrough(surface);
    if (isCreased())
        ironOut(nodes);
    return nodes;
}

bool Ring::isCreased() const
{
    constexpr double slight = 0.25; // the change in a side, over its length
    for (std::size_t i = 0, before = nodeCount() - 1; i < nodeCount(); before = i++) {
        const Vec2 rest = goals()[i] - goals()[before];
        const Vec2 change = positions()[i] - positions()[before] - rest;
        if (dot(change, change) > squared(slight) * dot(rest, rest))
            return true;
    }
    return false;
}

// In a crease sharper than the discs, their outer sides pass each other, and the outline would loop.
void Ring::ironOut(std::vector<Vec2>& nodes) const
{
    constexpr int mostPasses = 32;
    std::vector<Vec2> dents(nodes.size());
    for (int pass = 0; pass < mostPasses && findCrossing(ringOutline(nodes, 2)); ++pass) {
        for (std::size_t i = 0; i < nodes.size(); ++i)
            dents[i] = nodes[i] - turned(m_rest.outline[i], m_rotation);
        smoothPolygon(dents);
        for (std::size_t i = 0; i < nodes.size(); ++i)
            nodes[i] = dents[i] + turned(m_rest.outline[i], m_rotation);
    }
}

double Ring::stretch() const
{
    return longAxisOf(positions()).length / m_rest.length;
}

double Ring::roundingTime() const
{
    return std::clamp(1.25 / (m_material.stiffness * tempoOf(size())), 0.3, 3.0);
}

void Ring::setMaterial(const Material& material)
{
    if (material == m_material)
        return; // tuning a spring clears the impulse that Box2D carries from step to step
    m_material = material;
    setSurface(material.friction, 0.0);
    tuneSprings();
}

void Ring::reshape(std::span<const Vec2> outline)
{
    m_rest = RestShape(outline);
    setRadii(m_rest.radii);
    tuneSprings();
    measure();
}

void Ring::resize(double ratio)
{
    Body::resize(ratio);
    std::vector<Vec2> outline = m_rest.outline;
    for (Vec2& node : outline)
        node = node * ratio;
    reshape(outline);
}

void Ring::applyInnerForces(double seconds)
{
    holdShape(seconds);
    holdArea(seconds);
    holdOrder(seconds);
}

void Ring::resistRolling(double seconds)
{
    constexpr double friction = 0.005;
    const double most = friction * length(pull()) / size() * seconds;
    const double lost = std::clamp(spin(), -most, most);
    for (std::size_t i = 0; i < nodeCount(); ++i)
        velocities()[i] -= perpendicular(positions()[i] - centre()) * lost;
}

double Ring::spin() const
{
    const Vec2 drift = velocity();
    double moment = 0.0;
    double inertia = 1e-12;
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        const Vec2 arm = positions()[i] - centre();
        moment += cross(arm, velocities()[i] - drift);
        inertia += dot(arm, arm);
    }
    return moment / inertia;
}

void Ring::measure()
{
    Body::measure();
    Vec2 fit; // points along the rotation that brings the rest shape closest to the nodes
    for (std::size_t i = 0; i < nodeCount(); ++i)
        fit += turnedBack(positions()[i] - centre(), m_rest.centres[i]);
    m_rotation = directionOr(fit, m_rotation);
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        const Vec2 radial = directionOr(positions()[i] - centre(), {});
        orient(i, turned(m_rest.centres[i], m_rotation), turned(radial, m_rest.outwardFromRadial[i]));
    }
}

void Ring::tuneSprings()
{
    constexpr double longestStretch = 1.5;
    constexpr float dampingRatio = 0.1F;
    repose().disturb();
    const double hertz = 0.15 * static_cast<double>(nodeCount()) * m_material.stiffness * tempoOf(size());
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        b2DistanceJoint& spring = *m_springs[i];
        const double rest = distance(m_rest.centres[i], m_rest.centres[(i + 1) % nodeCount()]);
        spring.SetLength(toMetres(rest));
        // Limits that meet would make the spring a rod, and Box2D raises the lower one to its slop.
        spring.SetMaxLength(toMetres(rest * longestStretch) + 2.0F * b2_linearSlop);
        float stiffness = 0.0F;
        float damping = 0.0F;
        b2LinearStiffness(stiffness, damping, static_cast<float>(hertz), dampingRatio, spring.GetBodyA(),
                          spring.GetBodyB());
        spring.SetStiffness(stiffness);
        spring.SetDamping(damping);
    }
}

// Each node has a dent, its offset from its goal, and a wobble, its velocity less the ring's drift and spin.
// Both are pulled to zero, and their fourth differences round the ring too, which irons out creases.
// Every gain is capped, or taken implicitly, so that the step is stable for any material.
void Ring::holdShape(double seconds)
{
    const std::size_t count = nodeCount();
    const auto nodes = static_cast<double>(count);
    const Vec2 drift = velocity();
    const double turning = spin();

    NodeValues dents;
    NodeValues spins;
    NodeValues wobbles;
    double strain = 0.0;    // the mean square of the dents, in ring radii
    double agitation = 0.0; // the mean square of the wobbles
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 arm = positions()[i] - centre();
        dents[i] = arm - goals()[i];
        spins[i] = perpendicular(arm) * turning;
        wobbles[i] = velocities()[i] - drift - spins[i];
        strain += dot(dents[i], dents[i]);
        agitation += dot(wobbles[i], wobbles[i]);
    }
    strain /= nodes * squared(m_rest.spread);
    agitation /= nodes;

    const double tempo = tempoOf(size());
    const double omega = angularFrequency(m_material.stiffness) * tempo;
    const double stiffest = 1.0 / squared(seconds);
    const double hardening = 5.5 * strain / squared(0.3);
    const double crushing = squared(jellyFrequency * tempo * squared(strain / squared(0.4)));
    const double spring = std::min(squared(omega) * (1.0 + hardening) + crushing, stiffest);
    const double settling = 0.3 / (1.0 + agitation * squared(tempo / 5.0)); // ends the last faint tremor
    const double drag = 2.0 * omega * (m_material.damping + settling);
    const double bending = std::min(
        0.3 * squared(omega) / squared(squared(2.0 * std::sin(std::numbers::pi / nodes))), stiffest / 16.0);
    const double bendingDrag = std::min(60.0 * seconds, 0.5) / 16.0;
    const double spinDrag = 4.0 * tempo * seconds;

    NodeValues creases;
    for (std::size_t i = 0; i < count; ++i)
        creases[i] = dents[i] * (bending * seconds) + wobbles[i] * bendingDrag;
    differenceTwice({creases.data(), count});
    differenceTwice({creases.data(), count});
    const double implicit = 1.0 / (1.0 + seconds * drag);
    for (std::size_t i = 0; i < count; ++i)
        velocities()[i] -=
            ((dents[i] * spring + wobbles[i] * drag) * seconds + creases[i]) * implicit + spins[i] * spinDrag;
}

// A knot begins with a node overtaking its neighbour, so each side of the loop must keep some of its length
// in the direction that it has at rest.
void Ring::holdOrder(double seconds)
{
    constexpr double shortest = 0.25;
    constexpr double recovery = 0.5; // the share of a shortfall that one step makes up
    for (std::size_t i = 0, before = nodeCount() - 1; i < nodeCount(); before = i++) {
        const Vec2 rest = goals()[i] - goals()[before];
        const double spare = dot(positions()[i] - positions()[before] - rest * shortest, rest);
        const double lacking =
            -spare * recovery / seconds - dot(velocities()[i] - velocities()[before], rest);
        if (lacking > 0.0) {
            const Vec2 change = rest * (0.5 * lacking / dot(rest, rest));
            velocities()[i] += change;
            velocities()[before] -= change;
        }
    }
}

// A damped spring on the signed area, so that a ring turned inside out is pushed back through itself.
void Ring::holdArea(double seconds)
{
    const std::size_t count = nodeCount();
    NodeValues gradients;
    double gradient = 0.0;
    double growth = 0.0;
    for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
        gradients[i] = perpendicular(positions()[before] - positions()[i + 1 < count ? i + 1 : 0]) * 0.5;
        gradient += dot(gradients[i], gradients[i]);
        growth += dot(gradients[i], velocities()[i]);
    }

    const double omega = 12.0 * jellyFrequency * tempoOf(size()) * std::sqrt(m_material.pressure);
    const double spring = squared(omega);
    const double drag = 0.6 * omega + seconds * spring;
    const double excess = signedArea(positions()) - m_rest.area;
    const double impulse = seconds * (spring * excess + drag * growth)
                           / ((1.0 + seconds * drag) * std::max(gradient, m_rest.areaGradient));
    for (std::size_t i = 0; i < count; ++i)
        velocities()[i] -= gradients[i] * impulse;
}

} // namespace metablobs
