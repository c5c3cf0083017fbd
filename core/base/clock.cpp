#include "core/base/clock.h"

#include <algorithm>
#include <cmath>

namespace metablobs {

double framesElapsed(const Clock& clock, double period)
{
    if (!clock.loop)
        return clock.frame;
    constexpr double greatestHurry = 1.5;
    const double count = clock.loop->count();
    const double into = clock.frame - clock.loop->first;
    if (!(period > 0.0 && period <= count * greatestHurry))
        return clock.loop->first + std::min(into, count - into);
    return clock.loop->first + into * std::round(count / period) * period / count;
}

} // namespace metablobs
