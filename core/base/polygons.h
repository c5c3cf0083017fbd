#pragma once

#include "core/base/shared.h"
#include "core/base/vec2.h"

#include <vector>

namespace metablobs {

/// Closed chains of corners, which are filled together by the even-odd rule.
using Polygons = std::vector<std::vector<Vec2>>;
using SharedPolygons = Shared<Polygons>;

inline std::size_t cornerCount(const Polygons& polygons)
{
    std::size_t count = 0;
    for (const std::vector<Vec2>& polygon : polygons)
        count += polygon.size();
    return count;
}

} // namespace metablobs
