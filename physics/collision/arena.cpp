#include "physics/collision/arena.h"

#include "core/base/limits.h"
#include "physics/bodies/units.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

namespace metablobs {
namespace {

/// How far a node may sink into a surface in one step. Box2D sees no contact until it has sunk a little.
constexpr double allowedDepth = 0.5;

/// The share of its depth that a ring keeps, however hard it hits.
constexpr double flattest = 0.3;

b2Body* addGround(b2World& world)
{
    const b2BodyDef ground;
    return world.CreateBody(&ground);
}

void addShape(b2Body& ground, const b2Shape& shape, std::size_t index)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0.3F;
    fixture.userData.pointer = index;
    ground.CreateFixture(&fixture);
}

void addBarrier(b2Body& ground, const Barrier& barrier, std::size_t index)
{
    constexpr double thinnest = 0.01; // Box2D needs a polygon to have an inside
    if (length(barrier.half) < thinnest) {
        b2CircleShape disc;
        disc.m_p = toMetres(barrier.centre);
        disc.m_radius = toMetres(barrier.rounding);
        addShape(ground, disc, index);
        return;
    }
    b2PolygonShape box;
    box.SetAsBox(toMetres(std::max(barrier.half.x, thinnest)), toMetres(std::max(barrier.half.y, thinnest)),
                 toMetres(barrier.centre),
                 static_cast<float>(std::atan2(barrier.rotation.y, barrier.rotation.x)));
    box.m_radius = toMetres(barrier.rounding);
    addShape(ground, box, index);
}

/// A box that meets a wall is carried on through it, so that nothing is pushed out on that side.
Obstacle rootedInWalls(Obstacle obstacle, const Extent& room)
{
    if (obstacle.type != ObstacleType::Box)
        return obstacle;
    Extent box{obstacle.from, obstacle.from};
    box.include(obstacle.to);
    const double root = length(box.size());
    for (const Axis axis : bothAxes) {
        obstacle.from.*axis = box.low.*axis - (box.low.*axis < room.low.*axis + 1.0 ? root : 0.0);
        obstacle.to.*axis = box.high.*axis + (box.high.*axis > room.high.*axis - 1.0 ? root : 0.0);
    }
    return obstacle;
}

/// The goal that lies deepest against `normal`, measured along it.
double leadingGoal(const Body& body, Vec2 normal)
{
    double leading = 0.0;
    for (const Vec2 goal : body.goals())
        leading = std::min(leading, dot(goal, normal));
    return leading;
}

/// Slows a node that would use up more than `gap`. A ring's rear nodes are given less of it than they have,
/// so a ring that hits at any speed lands as a flattened copy of itself, and cannot fold through its front.
void limitApproach(Body& body, std::size_t node, Clearance gap, double seconds)
{
    Vec2& velocity = body.velocities()[node];
    const double approach = -dot(velocity, gap.normal);
    const double fastest = std::max(gap.distance - body.radii()[node] + allowedDepth, 0.0) / seconds;
    if (approach > fastest)
        velocity +=
            gap.normal * (body.bounce() > 0.0 ? approach * (1.0 + body.bounce()) : approach - fastest);
}

void keepFromWall(Body& body, Vec2 onWall, Vec2 normal, double seconds)
{
    const double leading = leadingGoal(body, normal);
    for (std::size_t i = 0; i < body.nodeCount(); ++i) {
        const double reserved = flattest * (dot(body.goals()[i], normal) - leading);
        limitApproach(body, i, {dot(body.positions()[i] - onWall, normal) - reserved, normal}, seconds);
    }
}

/// A node on the far side of an obstacle from its ring's centre must be let back through.
bool onCentreSide(const Clearance& node, const Clearance& centre)
{
    return dot(node.normal, centre.normal) > -0.1;
}

void keepFromBarrier(Body& body, const Barrier& barrier, double seconds)
{
    const Clearance centre = barrier.clearance(body.centre());
    const bool impaled =
        centre.distance < 0.0 || body.surrounds(body.centre() - centre.normal * centre.distance);
    if (impaled || body.nodeCount() > 1) {
        const double spare = std::max(centre.distance - flattest * body.innerRadius(), 0.0);
        const double slowest = impaled ? ejectionSpeed(body) : -spare / seconds;
        body.push(centre.normal * std::max(slowest - dot(body.velocity(), centre.normal), 0.0));
    }

    const double leading = leadingGoal(body, centre.normal);
    for (std::size_t i = 0; i < body.nodeCount(); ++i) {
        Clearance node = barrier.clearance(body.positions()[i]);
        if (!onCentreSide(node, centre))
            continue;
        node.distance -= flattest * (dot(body.goals()[i], centre.normal) - leading)
                         * squared(dot(node.normal, centre.normal));
        limitApproach(body, i, node, seconds);
    }
}

} // namespace

Arena::Arena(b2World& world, const Scene& scene)
    : m_frame(frameOf(scene)), m_room(Extent{}.grown(limits::coordinate)), m_walls(addGround(world)),
      m_obstacles(addGround(world))
{
    addWalls(scene.world.walls);
    for (const Obstacle& obstacle : scene.world.obstacles)
        addObstacle(obstacle);
}

Arena::~Arena()
{
    for (b2Body* ground : {m_walls, m_obstacles})
        ground->GetWorld()->DestroyBody(ground);
}

Extent Arena::frameOf(const Scene& scene)
{
    if (scene.world.walls.custom)
        return {scene.world.walls.from, scene.world.walls.to};
    return {{}, {static_cast<double>(scene.canvas.width), static_cast<double>(scene.canvas.height)}};
}

Extent Arena::roomFor(const Body& body) const
{
    const double needed = body.size() * (body.nodeCount() > 1 ? 1.7 : 2.0);
    Extent room = m_room;
    for (const Axis axis : bothAxes) {
        const double lacking = std::max(needed - m_room.size().*axis, 0.0);
        room.low.*axis -= lacking / 2.0;
        room.high.*axis += lacking / 2.0;
    }
    return room;
}

void Arena::bringInside(Body& body) const
{
    const Extent room = roomFor(body);
    if (std::ranges::all_of(body.positions(), [&](Vec2 node) { return room.contains(node); }))
        return;
    std::vector<Vec2> nodes(body.positions().begin(), body.positions().end());
    const Extent& now = body.extent();
    for (const Axis axis : bothAxes) {
        const double width = std::min(now.size().*axis, room.size().*axis);
        const double low = std::max(std::min(now.low.*axis, room.high.*axis - width), room.low.*axis);
        for (Vec2& node : nodes)
            node.*axis = low + (node.*axis - now.low.*axis) * width / (now.size().*axis);
    }
    body.moveNodes(nodes);
}

void Arena::confine(Body& body, double seconds) const
{
    const Extent reach = body.sweptExtent(seconds);
    for (std::size_t i = 0; i < m_barriers.size(); ++i) {
        if (m_barrierExtents[i].overlaps(reach))
            keepFromBarrier(body, m_barriers[i], seconds);
    }
    for (const SolidFigure& figure : m_figures)
        figure.repel(body, seconds);

    const Extent room = roomFor(body);
    for (const Axis axis : bothAxes) {
        Vec2 normal;
        normal.*axis = 1.0;
        if (reach.low.*axis < room.low.*axis)
            keepFromWall(body, room.low, normal, seconds);
        if (reach.high.*axis > room.high.*axis)
            keepFromWall(body, room.high, -normal, seconds);
    }
}

bool Arena::stops(b2Fixture& fixture, const Body& body, std::size_t node) const
{
    const std::size_t index = fixture.GetUserData().pointer;
    if (fixture.GetBody() == m_walls)
        return roomFor(body).low.*bothAxes[index] == m_room.low.*bothAxes[index];
    return onCentreSide(m_barriers[index].clearance(body.positions()[node]),
                        m_barriers[index].clearance(body.centre()));
}

void Arena::addWalls(const Walls& walls)
{
    constexpr double halfThickness = 200.0;
    const auto add = [this](std::size_t axisIndex, Vec2 Extent::*side) {
        const Axis axis = bothAxes[axisIndex];
        (m_room.*side).*axis = (m_frame.*side).*axis;
        Vec2 half{limits::coordinate, limits::coordinate};
        Vec2 centre;
        half.*axis = halfThickness;
        centre.*axis = (m_frame.*side).*axis + (side == &Extent::low ? -halfThickness : halfThickness);
        b2PolygonShape slab;
        slab.SetAsBox(toMetres(half.x), toMetres(half.y), toMetres(centre), 0.0F);
        slab.m_radius = 0.0F;
        addShape(*m_walls, slab, axisIndex);
    };
    if (walls.left)
        add(0, &Extent::low);
    if (walls.right)
        add(0, &Extent::high);
    if (walls.top)
        add(1, &Extent::low);
    if (walls.bottom)
        add(1, &Extent::high);
}

void Arena::addObstacle(const Obstacle& obstacle)
{
    const Barrier barrier(rootedInWalls(obstacle, m_room));
    addBarrier(*m_obstacles, barrier, m_barriers.size());
    m_barriers.push_back(barrier);
    m_barrierExtents.push_back(barrier.extent());
}

} // namespace metablobs
