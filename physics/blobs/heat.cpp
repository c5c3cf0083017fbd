#include "physics/blobs/heat.h"

namespace metablobs {

Warmth Warmth::atStart(Vec2 position, Vec2 velocity, const Extent& frame)
{
    return {std::clamp((frame.high.y - position.y) / frame.size().y, 0.0, 1.0), velocity.y < 0.0};
}

void Warmth::advance(const Heat& heat, const Body& body, const Extent& frame, double seconds)
{
    // It turns only when nearly done, or a blob that reaches into both zones would never get anywhere.
    constexpr double nearlyDone = 0.85;
    const double zone = heat.zone * frame.size().y;
    if (rising)
        rising = level < nearlyDone || body.extent().low.y > frame.low.y + zone;
    else
        rising = level < 1.0 - nearlyDone && body.extent().high.y > frame.high.y - zone;

    const double change = seconds * squared(tempoOf(body.size())) / heat.time;
    *this = warmedBy(rising ? change : -change);
}

} // namespace metablobs
