#include "physics/collision/space.h"

#include "physics/bodies/units.h"
#include "physics/collision/contact_budget.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include <mutex>

namespace metablobs {
namespace {

/// Box2D fills a global table, without a lock, when the first contact of any world is made.
void makeFirstContact()
{
    b2World world({0.0F, 0.0F});
    world.SetContinuousPhysics(false);
    b2BodyDef body;
    body.type = b2_dynamicBody;
    b2CircleShape disc;
    disc.m_radius = 1.0F;
    for (int i = 0; i < 2; ++i)
        world.CreateBody(&body)->CreateFixture(&disc, 1.0F);
    world.Step(0.0F, 1, 1);
}

} // namespace

class Space::ContactRules final : public b2ContactFilter, public b2ContactListener {
public:
    explicit ContactRules(const Space& space) : m_space(space) {}

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override { return Body::owning(*a) != Body::owning(*b); }

    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override
    {
        contact->SetEnabled(holds(*contact->GetFixtureA(), *contact->GetFixtureB()));
        if (contact->GetRestitution() > 0.0F)
            contact->SetRestitutionThreshold(slowestBounce(*contact));
    }

private:
    /// A body that lies on something falls into it a little in each step. Were that to rebound, it would
    /// never lie still. Any other approach may bounce, however slow it is.
    float slowestBounce(b2Contact& contact) const
    {
        constexpr double fallingSteps = 4.0;
        const float standard = b2FixtureDef().restitutionThreshold;
        if (!m_space.m_slowBounces)
            return standard;
        b2WorldManifold touch;
        contact.GetWorldManifold(&touch);
        double pressing = 0.0;
        for (b2Fixture* fixture : {contact.GetFixtureA(), contact.GetFixtureB()}) {
            if (const Body* body = Body::owning(*fixture))
                pressing = std::max(pressing, std::abs(dot(body->pull(), {touch.normal.x, touch.normal.y})));
        }
        return std::min(toMetres(pressing * fallingSteps * m_space.m_stepSeconds), standard);
    }

    bool holds(b2Fixture& a, b2Fixture& b) const
    {
        const Body* bodyA = Body::owning(a);
        const Body* bodyB = Body::owning(b);
        if (bodyA && bodyB)
            return meetFaceToFace(*bodyA, Body::nodeOf(a), *bodyB, Body::nodeOf(b));
        return bodyA ? m_space.arena().stops(b, *bodyA, Body::nodeOf(a))
                     : m_space.arena().stops(a, *bodyB, Body::nodeOf(b));
    }

    const Space& m_space;
};

Space::Space(const Scene& scene)
    : m_rules(std::make_unique<ContactRules>(*this)), m_world(std::make_unique<b2World>(b2Vec2(0.0F, 0.0F)))
{
    static std::once_flag tableFilled;
    std::call_once(tableFilled, makeFirstContact);

    m_world->SetAllowSleeping(false);
    // Continuous collision counts its calls in globals, which worlds on other threads share.
    m_world->SetContinuousPhysics(false);
    m_world->SetAutoClearForces(false);
    m_world->SetContactFilter(m_rules.get());
    m_world->SetContactListener(m_rules.get());
    rebuildArena(scene);
}

Space::~Space() = default;

void Space::rebuildArena(const Scene& scene)
{
    m_arena.reset();
    m_arena = std::make_unique<Arena>(*m_world, scene);
}

void Space::admit(std::span<Body* const> bodies)
{
    for (Body* body : bodies)
        m_arena->bringInside(*body);
    keepContactBudget(bodies, m_world->GetContactCount());
}

void Space::advance(std::span<Body* const> bodies, std::span<const BodyPair> neighbours, double seconds)
{
    constexpr int velocityIterations = 4;
    constexpr int positionIterations = 2;

    std::vector<Body*> awake;
    std::ranges::remove_copy_if(bodies, std::back_inserter(awake), &Body::isResting);
    if (awake.empty())
        return; // Box2D would still walk all its contacts
    for (const BodyPair& pair : neighbours) {
        if (!pair.a->isResting())
            keepApart(*pair.a, *pair.b, seconds);
    }
    for (Body* body : awake) {
        m_arena->confine(*body, seconds);
        body->store();
    }
    m_stepSeconds = seconds;
    m_world->Step(static_cast<float>(seconds), velocityIterations, positionIterations);
    for (Body* body : awake) {
        body->load();
        m_arena->bringInside(*body);
    }
}

} // namespace metablobs
