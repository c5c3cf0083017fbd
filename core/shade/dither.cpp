#include "core/shade/dither.h"

namespace metablobs {
namespace {

/// Bayer's 8x8 matrix, 0 to 63: the bits of x xor y and of y, interleaved and reversed.
int bayer(int x, int y)
{
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return rank;
}

} // namespace

Mix Mix::solid(int index)
{
    return at(index);
}

Mix Mix::at(double index)
{
    const auto fixed = static_cast<int>(std::lround(std::clamp(index, 0.0, 255.0) * 256.0));
    const int whole = fixed >> 8;
    return {.low = static_cast<std::uint8_t>(whole),
            .high = static_cast<std::uint8_t>(std::min(whole + 1, 255)),
            .share = static_cast<std::uint8_t>(fixed & 255)};
}

DitherGrid::DitherGrid(const View& view, bool enabled)
{
    const auto phase = [&](double origin) {
        return static_cast<int>(std::llround(origin * view.scale) % period) + period;
    };
    const int left = phase(view.origin.x);
    const int top = phase(view.origin.y);
    m_parity = (left + top) & 1;
    for (int y = 0; y < period; ++y) {
        for (int x = 0; x < std::ssize(m_rows[y]); ++x)
            m_rows[y][x] = enabled ? bayer(left + x, top + y) * 4 + 2 : Mix::halfway;
    }
}

} // namespace metablobs
