#pragma once

#include "physics/collision/arena.h"
#include "physics/collision/separation.h"

#include <memory>

namespace metablobs {

/// Owns the Box2D world and the arena in it, and moves bodies through them. It must outlive the bodies.
class Space {
public:
    explicit Space(const Scene& scene);
    ~Space();

    b2World& world() { return *m_world; }
    const Arena& arena() const { return *m_arena; }

    /// Puts up the scene's walls and obstacles in place of the present ones.
    void rebuildArena(const Scene& scene);

    void setFigures(std::vector<SolidFigure> figures) { m_arena->setFigures(std::move(figures)); }

    /// Brings the bodies inside the walls, and makes as many of them solid as there is room for.
    void admit(std::span<Body* const> bodies);

    /// See `World::slowBounces`.
    void setSlowBounces(bool wanted) { m_slowBounces = wanted; }

    /// Collides the bodies that are awake, and moves them by their velocities. No pair of `neighbours` may
    /// have one body that rests and one that does not.
    void advance(std::span<Body* const> bodies, std::span<const BodyPair> neighbours, double seconds);

private:
    class ContactRules;

    std::unique_ptr<ContactRules> m_rules;
    std::unique_ptr<b2World> m_world;
    std::unique_ptr<Arena> m_arena;
    bool m_slowBounces = false;
    double m_stepSeconds = 0.0;
};

} // namespace metablobs
