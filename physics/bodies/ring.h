#pragma once

#include "core/scene/blob/material.h"
#include "physics/bodies/body.h"
#include "physics/bodies/rest_shape.h"

class b2DistanceJoint;

namespace metablobs {

struct RingDef {
    BlobId id = 0;
    std::vector<Vec2> outline; ///< control points at rest, in pixels from `place`
    Vec2 place;
    Vec2 velocity;
    Vec2 rotation{1.0, 0.0};
    double mass = 1.0;
    Material material;
};

/// A loop of discs joined by springs. Springs alone knot and collapse, so each disc is also drawn toward
/// its place in the rest shape, and the loop resists bending and loss of area.
class Ring final : public Body {
public:
    Ring(b2World& world, const RingDef& def);

    double size() const override { return m_rest.size; }
    double innerRadius() const override { return m_rest.innerRadius; }
    Vec2 place() const override { return centre() + turned(m_rest.place, m_rotation); }
    Vec2 rotation() const { return m_rotation; }

    /// The control points of the outline, which touches each disc on its outer side.
    std::vector<Vec2> outline() const;

    /// The ring's length over its length at rest.
    double stretch() const;

    /// The time in which a newly merged or cut ring becomes round, in seconds.
    double roundingTime() const;

    void setMaterial(const Material& material);

    /// Changes the shape that the ring returns to, given as in RingDef, with as many nodes.
    void reshape(std::span<const Vec2> outline);

    /// Rolling friction, too slight to see. A ring that stands on one node is balanced as on a point, and
    /// without it, rounding errors grow for a few seconds until it tips over.
    void resistRolling(double seconds);

    void resize(double ratio) override;
    void applyInnerForces(double seconds) override;

private:
    Ring(b2World& world, const RingDef& def, RestShape rest);

    void measure() override;
    double spin() const; ///< radians a second
    bool isCreased() const;
    void ironOut(std::vector<Vec2>& nodes) const;
    void tuneSprings();
    void holdShape(double seconds);
    void holdArea(double seconds);
    void holdOrder(double seconds);

    RestShape m_rest;
    Material m_material;
    Vec2 m_rotation;
    std::vector<b2DistanceJoint*> m_springs; ///< Box2D destroys them with the nodes
};

} // namespace metablobs
