#pragma once

#include "physics/collision/barrier.h"
#include "physics/collision/solid_figure.h"

#include <memory>
#include <span>

namespace metablobs {

/// Something that stands still in the way of drops.
class Boundary {
public:
    virtual ~Boundary() = default;
    virtual Extent extent() const = 0;

    /// It need only be right near the surface, and have the right sign elsewhere.
    virtual Clearance clearance(Vec2 point) const = 0;
};

using Boundaries = std::vector<std::shared_ptr<const Boundary>>;

/// The sides of `room` that lie within the limit of coordinates, and the barriers.
Boundaries surfacesOf(const Extent& room, std::span<const Barrier> barriers);

std::shared_ptr<const Boundary> boundaryOf(const SolidFigure& figure);

/// A ring or a disc as drops meet it, for one step. They push its nodes as it pushes them.
struct Floater {
    /// How a point lies to the floater, and the two nodes that share the nearest place on it.
    struct Touch {
        Clearance gap;
        std::size_t node = 0;
        std::size_t nextNode = 0;
        double nextShare = 0.0;
    };

    static constexpr int sidesPerNode = 2;

    std::vector<Vec2> outline; ///< clockwise on screen, from halfway before the first node; empty for a disc
    Vec2 centre;
    double radius = 0.0; ///< of the disc, or of one that holds the outline
    std::span<Vec2> velocities;
    double mass = 1.0; ///< its density times its area

    Extent extent() const { return Extent{centre, centre}.grown(radius); }
    Touch touch(Vec2 point) const;
};

/// All that drops run into.
struct Solids {
    Boundaries surfaces;
    std::vector<Floater> floaters;

    /// The distance to the nearest of each sort, negative inside, and at most `range`.
    double toSurfaces(Vec2 point, double range) const;
    double toFloaters(Vec2 point, double range) const;
};

} // namespace metablobs
