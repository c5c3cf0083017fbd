#pragma once

#include "core/scene/scene.h"
#include "physics/bodies/body.h"
#include "physics/collision/barrier.h"
#include "physics/collision/solid_figure.h"

namespace metablobs {

/// What stands still: the walls and the obstacles. Box2D holds blobs that lean on them. `confine` stops the
/// ones that are too fast for it, and frees the ones that are in too deep.
class Arena {
public:
    Arena(b2World& world, const Scene& scene);
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    /// The walls' rectangle, whichever of its sides are there.
    static Extent frameOf(const Scene& scene);
    const Extent& frame() const { return m_frame; }

    /// Where blobs may be. A wall runs on without end, and an open side lies at the limit of coordinates.
    const Extent& room() const { return m_room; }

    /// The same, with walls that give way to a body too large to fit between them.
    Extent roomFor(const Body& body) const;

    std::span<const Barrier> barriers() const { return m_barriers; }

    /// The solid stencils, which are given anew for each frame.
    std::span<const SolidFigure> figures() const { return m_figures; }
    void setFigures(std::vector<SolidFigure> figures) { m_figures = std::move(figures); }

    /// Moves a body that lies beyond a wall back inside, with no change of speed.
    void bringInside(Body& body) const;

    /// Limits the velocities so that the next step leaves the body out of walls and obstacles.
    void confine(Body& body, double seconds) const;

    /// Whether `fixture`, one of the arena's, should stop this node.
    bool stops(b2Fixture& fixture, const Body& body, std::size_t node) const;

private:
    void addWalls(const Walls& walls);
    void addObstacle(const Obstacle& obstacle);

    Extent m_frame;
    Extent m_room;
    std::vector<Barrier> m_barriers;
    std::vector<Extent> m_barrierExtents;
    std::vector<SolidFigure> m_figures;
    b2Body* m_walls;
    b2Body* m_obstacles;
};

} // namespace metablobs
