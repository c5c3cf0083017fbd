#include "core/field/land.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>

namespace metablobs {
namespace {

using Neighbours = std::array<std::array<int, 2>, 4>;
constexpr Neighbours diagonalNeighbours{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr Neighbours straightNeighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Sets a height to the mean of those neighbours that exist, `step` away, plus `displacement`.
void displace(HeightGrid& land, int x, int y, const Neighbours& neighbours, int step, double displacement)
{
    double sum = 0.0;
    int count = 0;
    for (const auto& [right, down] : neighbours) {
        const int column = x + right * step;
        const int row = y + down * step;
        if (std::min(column, row) >= 0 && std::max(column, row) < land.width) {
            sum += land.values[row * land.width + column];
            ++count;
        }
    }
    land.values[y * land.width + x] = static_cast<float>(sum / count + displacement);
}

/// Fills in the middle of each square of side 2 * `step`, and then the middles of its sides.
void subdivide(HeightGrid& land, int step, double height, Random& random)
{
    for (int y = step; y < land.height; y += 2 * step) {
        for (int x = step; x < land.width; x += 2 * step)
            displace(land, x, y, diagonalNeighbours, step, random.between(-height, height));
    }
    for (int y = 0; y < land.height; y += step) {
        for (int x = y / step % 2 == 0 ? step : 0; x < land.width; x += 2 * step)
            displace(land, x, y, straightNeighbours, step, random.between(-height, height));
    }
}

} // namespace

HeightGrid makeLand(const Relief& relief, int seed)
{
    const int last = 1 << relief.subdivisions;
    const int side = last + 1;
    HeightGrid land{side, side, std::vector<float>(side * side)};
    Random random(static_cast<std::uint64_t>(relief.variation) << 32 | static_cast<std::uint32_t>(seed));
    for (const int corner : {0, last, last * side, last * side + last})
        land.values[corner] = static_cast<float>(random.between(-0.5, 0.5));

    double height = 1.0;
    for (int step = last / 2; step >= 1; step /= 2) {
        subdivide(land, step, height, random);
        height *= relief.roughness;
    }

    const auto [lowest, highest] = std::ranges::minmax(land.values);
    for (float& value : land.values)
        value = (value - lowest) / std::max(highest - lowest, 1e-6F);
    return land;
}

} // namespace metablobs
