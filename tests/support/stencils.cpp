#include "tests/support/stencils.h"

#include <algorithm>

namespace metablobs::test {

Blob wordsAt(Vec2 position, const std::string& text, double size)
{
    Blob blob{.id = 0, .kind = BlobKind::Stencil, .position = position};
    blob.stencil.lettering = {.text = text, .size = size};
    blob.emission.reach = blob.emission.inset = size / 12.0;
    return blob;
}

Polygons frameAndBar()
{
    return {{{-50, -30}, {10, -30}, {10, 30}, {-50, 30}},
            {{-35, -15}, {-5, -15}, {-5, 15}, {-35, 15}},
            {{40, -30}, {50, -30}, {30, 30}, {20, 30}}};
}

double trueSignedDistance(const Polygons& polygons, Vec2 point)
{
    double least = HUGE_VAL;
    bool inside = false;
    for (const std::vector<Vec2>& polygon : polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 a = polygon[i];
            const Vec2 b = polygon[(i + 1) % polygon.size()];
            const double sideX = b.x - a.x;
            const double sideY = b.y - a.y;
            const double along = ((point.x - a.x) * sideX + (point.y - a.y) * sideY)
                                 / (sideX * sideX + sideY * sideY + 1e-300);
            const double share = along < 0.0 ? 0.0 : along > 1.0 ? 1.0 : along;
            least = std::min(least, std::hypot(a.x + share * sideX - point.x, a.y + share * sideY - point.y));
            if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / sideY * sideX)
                inside = !inside;
        }
    }
    return inside ? -least : least;
}

} // namespace metablobs::test
