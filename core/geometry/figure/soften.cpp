#include "core/geometry/figure/soften.h"

#include "core/geometry/simplify.h"

#include <algorithm>
#include <span>

namespace metablobs {
namespace {

double perimeterOf(std::span<const Vec2> polygon)
{
    double sum = 0.0;
    for (std::size_t i = 0; i < polygon.size(); ++i)
        sum += distance(polygon[i], polygon[(i + 1) % polygon.size()]);
    return sum;
}

/// Seen along its length, a polygon is a sum of ramps, one to a corner, each as steep as the change of
/// direction there. Averaging bends a ramp only near its corner, so no resampling is needed.
class Averager {
public:
    Averager(std::span<const Vec2> polygon, double reach) : m_reach(reach)
    {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 side = polygon[(i + 1) % polygon.size()] - polygon[i];
            if (side == Vec2{})
                continue;
            m_corners.push_back({polygon[i], normalized(side), m_length});
            m_length += length(side);
        }
    }

    std::vector<Vec2> trace() const
    {
        constexpr double stepsInReach = 12.0;
        std::vector<Vec2> outline;
        double along = 0.0;
        for (std::ptrdiff_t side = 0; side < std::ssize(m_corners); ++side) {
            const double start = corner(side).along;
            const double end = corner(side + 1).along;
            while (along < end) {
                outline.push_back(placeAt(side, along));
                const bool straight = along >= start + m_reach && along < end - m_reach;
                along = straight ? end - m_reach : along + m_reach / stepsInReach;
            }
        }
        return outline;
    }

private:
    struct Corner {
        Vec2 at;
        Vec2 onward;
        double along = 0.0;
    };

    /// Counts on into the laps before and after.
    Corner corner(std::ptrdiff_t index) const
    {
        const std::ptrdiff_t count = std::ssize(m_corners);
        const std::ptrdiff_t lap = (index + 2 * count) / count - 2;
        Corner found = m_corners[index - lap * count];
        found.along += static_cast<double>(lap) * m_length;
        return found;
    }

    Vec2 placeAt(std::ptrdiff_t side, double along) const
    {
        Vec2 place = corner(side).at + corner(side).onward * (along - corner(side).along);
        const auto bend = [&](std::ptrdiff_t index) {
            const double near = 1.0 - std::abs(corner(index).along - along) / m_reach;
            if (near > 0.0) // weights that fall linearly lift a ramp by this cubic
                place +=
                    (corner(index).onward - corner(index - 1).onward) * (m_reach * near * near * near / 6.0);
            return near > 0.0;
        };
        for (std::ptrdiff_t index = side; bend(index);)
            --index;
        for (std::ptrdiff_t index = side + 1; bend(index);)
            ++index;
        return place;
    }

    std::vector<Corner> m_corners;
    double m_reach;
    double m_length = 0.0;
};

} // namespace

Polygons softened(const Polygons& polygons, double softness)
{
    Polygons soft;
    for (const std::vector<Vec2>& polygon : polygons) {
        const double perimeter = perimeterOf(polygon);
        const double reach = std::min(softness, perimeter / 5.0);
        std::vector<Vec2> outline;
        if (reach > perimeter * 1e-5)
            outline = simplifyOutline(Averager(polygon, reach).trace(), reach / 2000.0);
        soft.push_back(outline.size() < 3 ? polygon : outline);
    }
    return soft;
}

} // namespace metablobs
