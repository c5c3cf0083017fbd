#include "physics/bodies/rest_shape.h"

#include "core/geometry/outline.h"
#include "core/geometry/polygon.h"
#include "physics/bodies/geometry.h"

namespace metablobs {

RestShape::RestShape(std::span<const Vec2> nodes)
    : outline(nodes.begin(), nodes.end()), size(radiusOfArea(outlineArea(outline)))
{
    // A disc's radius over the spacing of the centres. Above a half, neighbours overlap and leave no way in.
    constexpr double overlap = 0.6;
    constexpr double thinnestSkin = 0.16; // in ring radii: smaller discs are jumped over too easily

    const std::size_t count = outline.size();
    const std::vector<Vec2> surface = surfacePoints(outline);
    const std::vector<double> thickness = thicknesses(outline);
    for (std::size_t i = 0; i < count; ++i) {
        const double spacing = (distance(surface[i], surface[(i + 1) % count])
                                + distance(surface[i], surface[(i + count - 1) % count]))
                               / 2.0;
        // Centres that lie r inside a curve of radius t are closer together by the share r / t.
        const double overlapping = overlap * spacing / (1.0 + overlap * spacing / thickness[i]);
        radii.push_back(std::max(overlapping, std::min(thinnestSkin * size, 0.6 * thickness[i])));
        centres.push_back(surface[i] - normalAt(outline, i) * radii[i]);
    }

    const Vec2 middle = meanOf(centres);
    place = -middle;
    innerRadius = std::max(distanceToEdge(surface, middle), 0.1 * size);
    for (Vec2& centre : centres)
        centre -= middle;

    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 normal = normalAt(outline, i);
        outwardFromRadial.push_back(turnedBack(normal, directionOr(centres[i], normal)));
        outwardFromRim.push_back(turnedBack(normal, rimNormal(centres, i)));
        spread += dot(centres[i], centres[i]);
        areaGradient += squared(distance(centres[(i + 2) % count], centres[i]) / 2.0);
    }
    spread = std::sqrt(spread / static_cast<double>(count));
    length = longAxisOf(centres).length;
    area = signedArea(centres);
}

Vec2 rimNormal(std::span<const Vec2> centres, std::size_t index)
{
    const std::size_t count = centres.size();
    const auto chord = [&](std::size_t steps) {
        return centres[(index + count - steps) % count] - centres[(index + steps) % count];
    };
    return directionOr(perpendicular(chord(1) + 0.5 * chord(2)), {1.0, 0.0});
}

LongAxis longAxisOf(std::span<const Vec2> points)
{
    // Squaring each offset as a complex number makes opposite directions add up.
    const Vec2 middle = meanOf(points);
    Vec2 doubled;
    double total = 0.0;
    for (const Vec2 point : points) {
        doubled += turned(point - middle, point - middle);
        total += dot(point - middle, point - middle);
    }
    return {rotated({1.0, 0.0}, std::atan2(doubled.y, doubled.x) / 2.0),
            std::sqrt((total + length(doubled)) / (2.0 * static_cast<double>(points.size())))};
}

} // namespace metablobs
