#include "physics/stencils/swarm_plan.h"

#include "core/base/eased.h"
#include "core/base/random.h"
#include "core/geometry/figure/spread.h"
#include "physics/bodies/geometry.h"

namespace metablobs {
namespace {

using Flight = SwarmPlan::Flight;

/// A stroke's width is about twice its area over its perimeter.
int fittingCount(const Figure& figure, double area)
{
    const double stroke = 2.0 * area / figure.perimeter();
    return static_cast<int>(std::clamp(1.2 * area / squared(stroke), 24.0, 400.0));
}

/// Within `margin` of the bounds. Of a few tries, each takes the one furthest from those before, so that they
/// look thrown down but stay apart.
std::vector<Vec2> scatterAround(const Bounds& bounds, double margin, std::size_t count, Random& random)
{
    constexpr int tries = 5;
    const auto draw = [&] {
        for (;;) {
            const Vec2 at{random.between(bounds.low.x - margin, bounds.high.x + margin),
                          random.between(bounds.low.y - margin, bounds.high.y + margin)};
            if (length(bounds.gapTo(at)) <= margin)
                return at;
        }
    };
    std::vector<Vec2> places;
    while (places.size() < count) {
        Vec2 best;
        double mostRoom = -1.0;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Vec2 at = draw();
            double room = HUGE_VAL;
            for (const Vec2 other : places)
                room = std::min(room, dot(other - at, other - at));
            if (room > mostRoom) {
                mostRoom = room;
                best = at;
            }
        }
        places.push_back(best);
    }
    return places;
}

/// Halves both sets alike, again and again, so that neighbours get neighbouring targets.
void pairUp(std::span<Vec2> starts, std::span<Vec2> targets)
{
    if (targets.size() < 2)
        return;
    Bounds bounds{starts.front(), starts.front()};
    for (const Vec2 start : starts)
        bounds = bounds.with(start);
    const Axis axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    std::ranges::stable_sort(starts, {}, axis);
    std::ranges::stable_sort(targets, {}, axis);
    const std::size_t half = targets.size() / 2;
    pairUp(starts.first(half), targets.first(half));
    pairUp(starts.subspan(half), targets.subspan(half));
}

bool straddles(const Flight& path, const Flight& other)
{
    const Vec2 along = path.target - path.start;
    return cross(along, other.start - path.start) * cross(along, other.target - path.start) < 0.0;
}

/// Trading the starts of two paths that cross makes them shorter together, so this comes to an end.
void uncross(std::span<Flight> flights)
{
    constexpr int mostRounds = 24;
    bool traded = true;
    for (int round = 0; traded && round < mostRounds; ++round) {
        traded = false;
        for (std::size_t i = 0; i < flights.size(); ++i) {
            for (Flight& other : flights.first(i)) {
                if (straddles(flights[i], other) && straddles(other, flights[i])) {
                    std::swap(flights[i].start, other.start);
                    traded = true;
                }
            }
        }
    }
}

/// Mostly in the order of reading, so that a word writes itself.
void stagger(std::span<Flight> flights, const Bounds& bounds, Random& random)
{
    constexpr double chance = 0.45;
    for (Flight& flight : flights) {
        flight.delay =
            std::lerp((flight.target.x - bounds.low.x) / bounds.size().x, random.between(0.0, 1.0), chance);
        flight.size = 0.7 + 0.7 * squared(random.between(0.0, 1.0));
    }
    const auto [first, last] = std::ranges::minmax(flights, {}, &Flight::delay);
    for (Flight& flight : flights)
        flight.delay =
            last.delay > first.delay ? (flight.delay - first.delay) / (last.delay - first.delay) : 0.0;
}

} // namespace

SwarmPlan planSwarm(const Figure& figure, const Swarm& swarm, std::uint64_t seed)
{
    const double area = areaOf(figure);
    if (!(area > 1e-9))
        return {};
    std::vector<Vec2> targets =
        spreadThrough(figure, swarm.count > 0 ? swarm.count : fittingCount(figure, area));
    if (targets.empty())
        return {};

    Random random(seed);
    const Bounds& bounds = figure.bounds();
    const double margin = 0.6 * swarm.scatter * std::sqrt(bounds.size().x * bounds.size().y);
    std::vector<Vec2> starts = scatterAround(bounds, margin, targets.size(), random);
    pairUp(starts, targets);

    SwarmPlan plan{.spacing = std::sqrt(area / static_cast<double>(targets.size()))};
    for (std::size_t i = 0; i < targets.size(); ++i)
        plan.flights.push_back({starts[i], targets[i]});
    uncross(plan.flights);
    stagger(plan.flights, bounds, random);
    return plan;
}

Arrival arrivalAt(double gather, double stagger, double delay)
{
    constexpr double landing = 0.85;
    constexpr double touching = 0.6;
    constexpr double drifting = 0.25;
    if (gather >= 1.0)
        return {1.0, 1.0};
    const double own = (gather - delay * stagger) / (1.0 - stagger);
    // It drifts a little way from the first, so that no blob stands waiting.
    const double left = std::max(1.0 - gather / (delay * stagger + landing * (1.0 - stagger)), 0.0);
    return {std::lerp(eased(own / landing), 1.0 - left * left, drifting),
            eased((own - touching) / (1.0 - touching))};
}

} // namespace metablobs
