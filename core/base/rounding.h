#pragma once

#include "core/base/limits.h"
#include "core/base/vec2.h"

#include <algorithm>
#include <cmath>

namespace metablobs {

/// Fine enough for any picture, and short in a preset. Adding zero turns -0 into 0.
inline double toHundredths(double value)
{
    return std::round(value * 100.0) / 100.0 + 0.0;
}

inline double toThousandths(double value)
{
    return std::round(value * 1000.0) / 1000.0 + 0.0;
}

inline Vec2 toHundredths(Vec2 pair)
{
    return {toHundredths(pair.x), toHundredths(pair.y)};
}

inline Vec2 clampEach(Vec2 pair, double limit)
{
    return {std::clamp(pair.x, -limit, limit), std::clamp(pair.y, -limit, limit)};
}

/// A place as a preset holds it.
inline Vec2 asSaved(Vec2 place)
{
    return toHundredths(clampEach(place, limits::coordinate));
}

} // namespace metablobs
