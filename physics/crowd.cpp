#include "physics/crowd.h"

#include <cstdint>
#include <numbers>
#include <unordered_map>

namespace metablobs {
namespace {

/// Names the square that holds the body's centre, in a grid whose squares are between a half and the whole
/// of its inner radius. Bodies that lie apart never share one.
std::uint64_t crowdCell(const Body& body)
{
    constexpr int finestLevel = 2; // Box2D pairs up all bodies within 3 px, however small they are
    const int level = std::max(std::ilogb(body.innerRadius()), finestLevel);
    const auto index = [level](double coordinate) {
        return static_cast<std::uint64_t>(std::llround(std::ldexp(coordinate, -level))) & 0xffffff;
    };
    return static_cast<std::uint64_t>(level) << 48 | index(body.centre().x) << 24 | index(body.centre().y);
}

} // namespace

void thinCrowd(std::span<Body* const> bodies, const Extent& room)
{
    constexpr int alwaysSolid = 24;
    constexpr int mostInCell = 2;
    constexpr double fullest = 1.5;

    std::vector<Body*> queue(bodies.begin(), bodies.end());
    std::ranges::stable_partition(queue, &Body::isSolid);

    std::unordered_map<std::uint64_t, int> cells(queue.size());
    double spare = fullest * room.size().x * room.size().y;
    int admitted = 0;
    for (Body* body : queue) {
        int& inCell = cells[crowdCell(*body)];
        const double area = std::numbers::pi * squared(body->size());
        body->setSolid(admitted < alwaysSolid || (inCell < mostInCell && area <= spare));
        if (body->isSolid()) {
            ++admitted;
            ++inCell;
            spare -= area;
        }
    }
}

} // namespace metablobs
