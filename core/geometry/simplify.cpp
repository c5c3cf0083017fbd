#include "core/geometry/simplify.h"

#include "core/geometry/polygon.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Douglas and Peucker's method, without recursion. Index `outline.size()` is corner 0 again.
std::vector<Vec2> farthestCorners(std::span<const Vec2> outline, double tolerance)
{
    std::vector<Vec2> corners;
    std::vector<std::size_t> ends{outline.size()};
    for (std::size_t start = 0; !ends.empty();) {
        const Vec2 end = outline[ends.back() % outline.size()];
        std::size_t farthest = start;
        double greatest = tolerance;
        for (std::size_t i = start + 1; i < ends.back(); ++i) {
            const double stray = distance(outline[i], nearestOnSegment(outline[start], end, outline[i]));
            if (stray > greatest) {
                greatest = stray;
                farthest = i;
            }
        }
        if (farthest != start) {
            ends.push_back(farthest);
        } else {
            corners.push_back(outline[start]);
            start = ends.back();
            ends.pop_back();
        }
    }
    return corners;
}

void dropStraightCorners(std::vector<Vec2>& corners)
{
    constexpr double straight = 1e-6; // twice the area of the triangle that a corner makes
    for (std::size_t i = 0; i < corners.size();) {
        const std::size_t count = corners.size();
        if (std::abs(
                cross(corners[i] - corners[(i + count - 1) % count], corners[(i + 1) % count] - corners[i]))
            > straight) {
            ++i;
        } else {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        }
    }
}

} // namespace

std::vector<Vec2> simplifyOutline(std::span<const Vec2> outline, double tolerance)
{
    if (outline.size() < 3)
        return {};
    // The first corner is always kept, so it should be one that deserves it: the leftmost.
    std::vector<Vec2> turned(outline.size());
    const auto leftmost =
        std::ranges::min_element(outline, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    std::ranges::rotate_copy(outline, leftmost, turned.begin());
    std::vector<Vec2> corners = farthestCorners(turned, tolerance);
    dropStraightCorners(corners);
    return corners;
}

} // namespace metablobs
