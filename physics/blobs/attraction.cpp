#include "physics/blobs/attraction.h"

namespace metablobs {
namespace {

struct Attractor {
    Vec2 centre;
    double mass = 0.0;
    double size = 0.0;
};

/// A few bodies attract one by one. Many are lumped on a grid, which keeps the cost linear.
std::vector<Attractor> attractorsOf(std::span<Body* const> bodies)
{
    constexpr std::size_t side = 16;
    std::vector<Attractor> all;
    if (bodies.size() <= side * side) {
        for (const Body* body : bodies)
            all.push_back({body->centre(), body->mass(), body->size()});
        return all;
    }

    Extent area = bodies.front()->extent();
    for (const Body* body : bodies)
        area.include(body->centre(), 1.0);
    const double cell = std::max(area.size().x, area.size().y) / side;
    all.resize(side * side, {.size = cell / 2.0});
    for (const Body* body : bodies) {
        const Vec2 place = (body->centre() - area.low) / cell;
        Attractor& lump = all[static_cast<std::size_t>(place.y) * side + static_cast<std::size_t>(place.x)];
        lump.mass += body->mass();
        lump.centre = lerp(lump.centre, body->centre(), body->mass() / lump.mass);
    }
    std::erase_if(all, [](const Attractor& lump) { return lump.mass == 0.0; });
    return all;
}

} // namespace

std::vector<Vec2> attractions(std::span<Body* const> bodies, double strength)
{
    constexpr double greatestPull = 20'000.0;
    std::vector<Vec2> pulls(bodies.size());
    if (strength == 0.0)
        return pulls;
    const std::vector<Attractor> attractors = attractorsOf(bodies);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        Vec2 sum;
        for (const Attractor& other : attractors) {
            const Vec2 offset = other.centre - bodies[i]->centre();
            sum +=
                offset
                * (2.0 * other.mass / std::max(dot(offset, offset), squared(other.size + bodies[i]->size())));
        }
        pulls[i] = cappedAt(sum * strength, greatestPull);
    }
    return pulls;
}

} // namespace metablobs
