#include "core/clip/glide_path.h"

#include "core/base/eased.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace metablobs {
namespace {

/// How far a velocity at one end carries a blob off the straight way, at `share` of the way from that end.
/// With a power of 2 the path is a cubic Hermite curve. A higher one, whose peak is near
/// 1 / (e (power + 1/2)), sheds the velocity sooner, so that the blob strays by no more than `room`.
Vec2 carriedBy(Vec2 run, double room, double share)
{
    const double power = length(run) / (std::numbers::e * room) - 0.5;
    const double left = 1.0 - share;
    return run * (share * (power > 2.0 ? std::pow(left, power) : left * left));
}

} // namespace

GlidePath::GlidePath(const BlobPose& from, const BlobPose& to, double seconds)
    : m_from(from.position), m_to(to.position), m_runOut(from.velocity * seconds),
      m_runIn(to.velocity * seconds), m_room(std::max({distance(m_from, m_to) / 2.0, from.radius / 2.0, 1.0}))
{
}

void GlidePath::swerve(BlobKind kind, const Territory& territory)
{
    constexpr int directions = 8;
    const double run = (length(m_runOut) + length(m_runIn)) / 2.0;
    GlidePath trial = *this;
    trial.m_room = HUGE_VAL;
    double best = steadiness(kind, territory);
    // A bulge of a quarter of the run adds up to three quarters of the speed, about where a way turns back.
    for (const double size : {0.1, 0.18, 0.26}) {
        for (int direction = 0; direction < directions; ++direction) {
            trial.m_bulge = rotated({size * run, 0.0}, 2.0 * std::numbers::pi * direction / directions);
            if (const double found = trial.steadiness(kind, territory); found > best) {
                best = found;
                *this = trial;
            }
        }
    }
}

Vec2 GlidePath::at(double share) const
{
    const double inside = 4.0 * share * (1.0 - share);
    return lerp(m_from, m_to, eased(share)) + m_bulge * (inside * inside) + carriedBy(m_runOut, m_room, share)
           - carriedBy(m_runIn, m_room, 1.0 - share);
}

/// Its least speed, less twice what its greatest exceeds the speeds at its ends by.
double GlidePath::steadiness(BlobKind kind, const Territory& territory) const
{
    constexpr int samples = 12;
    double least = HUGE_VAL;
    double greatest = 0.0;
    Vec2 before = m_from;
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec2 place = territory.nearestCentre(kind, at(1.0 * sample / samples));
        const double run = distance(std::exchange(before, place), place) * samples;
        least = std::min(least, run);
        greatest = std::max(greatest, run);
    }
    return least - 2.0 * std::max(0.0, greatest - std::max(length(m_runOut), length(m_runIn)));
}

} // namespace metablobs
