#pragma once

#include "core/base/vec2.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// The geometry of a ring's outline. `nodes` are the control points of its Bézier chain, and run clockwise.
namespace metablobs {

Vec2 meanOf(std::span<const Vec2> points);

/// The radius of the circle with this area.
double radiusOfArea(double area);

/// The exact area inside the outline; negative when it runs anticlockwise.
double outlineArea(std::span<const Vec2> nodes);

/// The middle of each Bézier: the point of the outline that belongs to each node.
std::vector<Vec2> surfacePoints(std::span<const Vec2> nodes);

/// The inverse of `surfacePoints`.
std::vector<Vec2> nodesThrough(std::span<const Vec2> surface);

/// The outward unit normal of a clockwise polygon at corner `index`, from its two neighbours.
Vec2 normalAt(std::span<const Vec2> polygon, std::size_t index);

/// At each surface point, the radius of the largest circle that touches it from inside.
std::vector<double> thicknesses(std::span<const Vec2> nodes);

/// `count` points at equal distances along a closed polygon, from its first corner.
std::vector<Vec2> evenlySpaced(std::span<const Vec2> polygon, std::size_t count);

/// As many points on a circle about their mean, turned so that each lies near its own.
std::vector<Vec2> matchingCircle(std::span<const Vec2> points, double radius);

/// Moves each point halfway to the middle of its neighbours.
void smoothPolygon(std::vector<Vec2>& polygon);

/// Scales the nodes about their mean until the outline has this area.
void scaleToArea(std::vector<Vec2>& nodes, double area);

/// Two sides of a polygon that cross, each named by the corner that it starts from.
struct Crossing {
    std::size_t first = 0;
    std::size_t second = 0;
};

std::optional<Crossing> findCrossing(std::span<const Vec2> polygon);

/// Why the physics cannot hold this outline, if it cannot.
std::optional<std::string_view> outlineFault(std::span<const Vec2> nodes);

/// The outline nearest to a clockwise polygon that the physics can hold, with the same area.
std::vector<Vec2> fitOutline(std::span<const Vec2> polygon, std::size_t count);

} // namespace metablobs
