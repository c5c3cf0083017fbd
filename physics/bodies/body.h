#pragma once

#include "core/scene/blob/motion.h"
#include "physics/bodies/geometry.h"
#include "physics/bodies/repose.h"

#include <span>
#include <vector>

class b2Body;
class b2Fixture;
class b2World;

namespace metablobs {

struct BodyDef {
    BlobId id = 0;
    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    std::vector<double> radii;
    double mass = 1.0;
};

/// The colliding discs of one blob, its nodes: one for a point, and a loop of them for a Ring.
/// Each is a Box2D body. Between Box2D's steps their state is worked on here, in pixels and seconds.
class Body {
public:
    Body(b2World& world, BodyDef def);
    virtual ~Body();
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    /// Null for a wall or an obstacle.
    static const Body* owning(b2Fixture& fixture);
    static std::size_t nodeOf(b2Fixture& fixture);

    BlobId id() const { return m_id; }
    std::size_t nodeCount() const { return m_positions.size(); }
    std::span<const Vec2> positions() const { return m_positions; }
    std::span<const Vec2> velocities() const { return m_velocities; }
    std::span<Vec2> velocities() { return m_velocities; }
    std::span<const double> radii() const { return m_radii; }

    /// Each node's unit direction out of the blob; zero for a single node, which has no inside.
    std::span<const Vec2> outwards() const { return m_outwards; }

    /// Where each node would lie, from the centre, if the blob were at rest as it is now turned.
    std::span<const Vec2> goals() const { return m_goals; }

    Vec2 centre() const { return m_centre; }
    Vec2 velocity() const;
    double agitation() const { return m_agitation; } ///< the fastest node's speed within the blob, last step
    double mass() const { return m_mass; }
    double bounce() const { return m_bounce; }
    const Extent& extent() const { return m_extent; }

    /// All that the blob may touch in the next `seconds`, whichever way a collision sends it.
    Extent sweptExtent(double seconds) const;

    /// The radius of the circle with the blob's area, and of the largest one about its centre, at rest.
    virtual double size() const { return m_radii.front(); }
    virtual double innerRadius() const { return m_radii.front(); }

    /// The point that the scene calls the blob's position.
    virtual Vec2 place() const { return m_centre; }

    /// Whether `point` is inside the loop of node centres.
    bool surrounds(Vec2 point) const;

    /// Only solid bodies meet each other; see contact_budget.h.
    bool isSolid() const { return m_solid; }
    void setSolid(bool solid);
    void setSurface(double friction, double bounce);

    /// The point to resize it about: its lowest if it rests on anything, and else its centre.
    Vec2 footing(Vec2 gravity) const;

    /// Grows about its centre, and its mass with it.
    virtual void resize(double ratio);

    void push(Vec2 change);
    void moveNodes(std::span<const Vec2> positions);

    /// Changes the velocities by what holds the blob together.
    virtual void applyInnerForces(double /*seconds*/) {}

    /// By gravity, attraction and heat together, in pixels a second squared.
    Vec2 pull() const { return m_pull; }
    void setPull(Vec2 pull) { m_pull = pull; }

    /// Whatever moves its nodes, or changes its size, shape or material, disturbs it.
    Repose& repose() { return m_repose; }
    bool isResting() const { return m_repose.isResting(); }

    /// Stops it, and takes it out of Box2D's steps until its group is woken.
    void restWith(std::shared_ptr<Repose::Group> group);

    /// Before and after each step of Box2D.
    void store();
    void load();

protected:
    /// Brings up to date all that follows from the positions.
    virtual void measure();

    b2Body& handle(std::size_t node) { return *m_handles[node]; }
    void setRadii(std::span<const double> radii);
    void orient(std::size_t node, Vec2 goal, Vec2 outward)
    {
        m_goals[node] = goal;
        m_outwards[node] = outward;
    }

private:
    void restoreMass(b2Body& node) const;

    BlobId m_id;
    std::vector<Vec2> m_positions;
    std::vector<Vec2> m_velocities;
    std::vector<double> m_radii;
    std::vector<Vec2> m_outwards;
    std::vector<Vec2> m_goals;
    std::vector<b2Body*> m_handles;
    double m_mass;
    double m_friction = 0.0;
    double m_bounce = 0.0;
    double m_agitation = 0.0;
    Vec2 m_centre;
    Extent m_extent;
    Vec2 m_pull;
    Repose m_repose;
    bool m_solid = false;
};

/// Whether two nodes meet outside to outside. Nodes that have crossed must not collide, or their rings lock
/// together like the links of a chain.
inline bool meetFaceToFace(const Body& a, std::size_t nodeA, const Body& b, std::size_t nodeB)
{
    return dot(b.positions()[nodeB] - a.positions()[nodeA], a.outwards()[nodeA] - b.outwards()[nodeB]) >= 0.0;
}

/// How many times faster than a blob of radius 20 one of `size` lives. Scaling time with the square root
/// of length, as for a pendulum, makes blobs of every size sag and squash alike under the same gravity.
inline double tempoOf(double size)
{
    return std::sqrt(20.0 / size);
}

/// The speed at which a blob is pushed out of what it has got into.
inline double ejectionSpeed(const Body& body)
{
    return 200.0 / tempoOf(body.size());
}

} // namespace metablobs
