#include "core/io/export/svg_path.h"

#include "core/base/number_text.h"
#include "core/geometry/simplify.h"

namespace metablobs {
namespace {

constexpr double pathTolerance = 0.08; // pixels
constexpr double sharpestBend = 0.7;   // the cosine of a turn; a sharper one is a corner

/// The direction of the curve at the end that side `own` shares with side `other`, times a third of `own`.
Vec2 curveHandle(Vec2 own, Vec2 other)
{
    if (dot(normalized(own), normalized(other)) < sharpestBend)
        return own / 3.0;
    // The tangent of the circle through the three points, which leans toward the shorter side.
    const Vec2 tangent = normalized(normalized(own) * length(other) + normalized(other) * length(own));
    // The side was within the tolerance of the outline. A long straight one must not bulge past that.
    const double bulge = std::abs(cross(tangent, own)) / 4.0;
    return tangent * (length(own) / 3.0 * std::min(1.0, pathTolerance / std::max(bulge, pathTolerance)));
}

} // namespace

std::string smoothPath(std::span<const Vec2> outline, int fineness)
{
    const std::vector<Vec2> points = simplifyOutline(outline, pathTolerance);
    if (points.empty())
        return {};
    const auto at = [&](std::size_t i) { return points[i % points.size()]; };
    const auto side = [&](std::size_t i) { return at(i + 1) - at(i); };

    const auto pathPoint = [&](Vec2 point) {
        return toText(point.x / fineness, 2) + ' ' + toText(point.y / fineness, 2);
    };

    std::string data = 'M' + pathPoint(points.front());
    for (std::size_t i = 0; i < points.size(); ++i)
        data += 'C' + pathPoint(at(i) + curveHandle(side(i), side(i + points.size() - 1))) + ' '
                + pathPoint(at(i + 1) - curveHandle(side(i), side(i + 1))) + ' ' + pathPoint(at(i + 1));
    return data + 'Z';
}

} // namespace metablobs
