#include "physics/bodies/body.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "physics/bodies/units.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include <bit>
#include <box2d/b2_contact.h>

namespace metablobs {
namespace {

double fastestOf(std::span<const Vec2> velocities, Vec2 observer)
{
    double fastest = 0.0;
    for (const Vec2 velocity : velocities)
        fastest = std::max(fastest, dot(velocity - observer, velocity - observer));
    return std::sqrt(fastest);
}

} // namespace

Body::Body(b2World& world, BodyDef def)
    : m_id(def.id), m_positions(std::move(def.positions)), m_velocities(std::move(def.velocities)),
      m_radii(std::move(def.radii)), m_outwards(m_positions.size()), m_goals(m_positions.size()),
      m_mass(def.mass)
{
    b2BodyDef node;
    node.type = b2_dynamicBody;
    node.fixedRotation = true;
    node.userData.pointer = std::bit_cast<std::uintptr_t>(this);
    for (const Vec2 position : m_positions) {
        node.position = toMetres(position);
        m_handles.push_back(world.CreateBody(&node));
        restoreMass(*m_handles.back());
    }
    Body::measure();
}

Body::~Body()
{
    for (b2Body* node : m_handles)
        node->GetWorld()->DestroyBody(node);
}

const Body* Body::owning(b2Fixture& fixture)
{
    return std::bit_cast<const Body*>(fixture.GetBody()->GetUserData().pointer);
}

std::size_t Body::nodeOf(b2Fixture& fixture)
{
    return fixture.GetUserData().pointer;
}

Vec2 Body::velocity() const
{
    return meanOf(m_velocities);
}

Extent Body::sweptExtent(double seconds) const
{
    return m_extent.grown(fastestOf(m_velocities, {}) * seconds + 1.0);
}

bool Body::surrounds(Vec2 point) const
{
    return m_extent.contains(point) && encloses(m_positions, point);
}

void Body::setSolid(bool solid)
{
    if (solid == m_solid)
        return;
    m_solid = solid;
    m_repose.disturb();
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        b2Body& node = handle(i);
        if (solid) {
            b2CircleShape disc;
            disc.m_radius = toMetres(m_radii[i]);
            b2FixtureDef fixture;
            fixture.shape = &disc;
            fixture.friction = static_cast<float>(m_friction);
            fixture.restitution = static_cast<float>(m_bounce);
            fixture.userData.pointer = i;
            node.CreateFixture(&fixture);
        } else {
            node.DestroyFixture(node.GetFixtureList());
            restoreMass(node);
        }
    }
}

void Body::setSurface(double friction, double bounce)
{
    if (friction == m_friction && bounce == m_bounce)
        return;
    m_friction = friction;
    m_bounce = bounce;
    m_repose.disturb();
    // A contact keeps the friction that it was made with, so the fixtures are made again.
    if (m_solid) {
        setSolid(false);
        setSolid(true);
    }
}

Vec2 Body::footing(Vec2 gravity) const
{
    const Vec2 down = directionOr(gravity, {});
    double depth = 0.0;
    bool rests = false;
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        const double below = dot(m_positions[i] - m_centre, down);
        depth = std::max(depth, below + m_radii[i]);
        for (const b2ContactEdge* edge = m_handles[i]->GetContactList(); edge && below > 0.0;
             edge = edge->next)
            rests = rests || edge->contact->IsTouching();
    }
    return rests ? m_centre + down * depth : m_centre;
}

void Body::resize(double ratio)
{
    m_mass *= ratio;
    std::vector<double> radii = m_radii;
    std::vector<Vec2> positions = m_positions;
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        radii[i] *= ratio;
        positions[i] = m_centre + (positions[i] - m_centre) * ratio;
        restoreMass(handle(i));
    }
    setRadii(radii);
    moveNodes(positions);
}

void Body::push(Vec2 change)
{
    for (Vec2& nodeVelocity : m_velocities)
        nodeVelocity += change;
}

void Body::moveNodes(std::span<const Vec2> positions)
{
    std::ranges::copy(positions, m_positions.begin());
    for (std::size_t i = 0; i < nodeCount(); ++i)
        handle(i).SetTransform(toMetres(m_positions[i]), 0.0F);
    m_repose.disturb();
    measure();
}

void Body::restWith(std::shared_ptr<Repose::Group> group)
{
    m_repose.restWith(std::move(group));
    std::ranges::fill(m_velocities, Vec2{});
    m_agitation = 0.0;
    for (b2Body* node : m_handles)
        node->SetAwake(false);
}

void Body::store()
{
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        handle(i).SetAwake(true);
        handle(i).SetLinearVelocity(toMetres(cappedAt(m_velocities[i], fastestNode)));
    }
}

void Body::load()
{
    for (std::size_t i = 0; i < nodeCount(); ++i) {
        m_positions[i] = toPixels(handle(i).GetPosition());
        m_velocities[i] = toPixels(handle(i).GetLinearVelocity());
    }
    m_agitation = fastestOf(m_velocities, velocity());
    measure();
}

void Body::measure()
{
    m_centre = meanOf(m_positions);
    m_extent = {m_centre, m_centre};
    for (std::size_t i = 0; i < nodeCount(); ++i)
        m_extent.include(m_positions[i], m_radii[i]);
}

void Body::setRadii(std::span<const double> radii)
{
    std::ranges::copy(radii, m_radii.begin());
    for (std::size_t i = 0; m_solid && i < nodeCount(); ++i)
        handle(i).GetFixtureList()->GetShape()->m_radius = toMetres(m_radii[i]);
}

void Body::restoreMass(b2Body& node) const
{
    const b2MassData share{static_cast<float>(m_mass / static_cast<double>(nodeCount())), {0.0F, 0.0F}, 0.0F};
    node.SetMassData(&share);
}

} // namespace metablobs
