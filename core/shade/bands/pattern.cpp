#include "core/shade/bands/pattern.h"

namespace metablobs {
namespace {

constexpr int plasmaPeriod = 2204;

/// Pattern coordinates are fixed-point numbers that wrap by overflowing, at 8192 to either side.
constexpr int fractionBits = 50;

std::uint64_t toFixed(double coordinate)
{
    constexpr double one = std::int64_t{1} << fractionBits;
    constexpr double period = 1 << (64 - fractionBits);
    return static_cast<std::uint64_t>(
               static_cast<std::int64_t>(std::remainder(coordinate, period) * (one / 2.0)))
           * 2;
}

std::int16_t wholePart(std::uint64_t fixed)
{
    return static_cast<std::int16_t>(static_cast<std::int64_t>(fixed) >> fractionBits);
}

/// The phase swings from 0 down to -701, up to 401 and back.
int plasmaPhase(const Clock& clock, double speed)
{
    if (speed == 0.0)
        return 0;
    const double steps = framesElapsed(clock, plasmaPeriod / std::abs(speed)) * speed;
    const auto w = static_cast<int>((std::llround(steps) % plasmaPeriod + plasmaPeriod) % plasmaPeriod);
    if (w <= 701)
        return -w;
    return w <= 1803 ? w - 1402 : plasmaPeriod - w;
}

} // namespace

bool isPattern(const Fill& fill)
{
    return fill.type == FillType::Xor || fill.type == FillType::Plasma || fill.type == FillType::Swirl;
}

Pattern::Pattern(const Fill& fill, const Clock& clock, const View& view)
    : m_type(fill.type), m_first(fill.first), m_last(fill.last), m_phase(plasmaPhase(clock, fill.speed)),

      m_top(toFixed(view.toScene({0.5, 0.5}).y / fill.scale)),
      m_pitch(toFixed(1.0 / (view.scale * fill.scale))), m_zoom(view.scale * fill.scale)
{
    std::uint64_t place = toFixed(view.toScene({0.5, 0.5}).x / fill.scale);
    for (int x = 0; x < view.width + overrun; ++x, place += m_pitch) {
        m_columns[x] = wholePart(place);
        m_columnBytes[x] = static_cast<std::uint8_t>(m_columns[x]);
    }
}

void Pattern::paintSpan(int x, int y, std::span<std::uint8_t> pixels, PatternMask mask) const
{
    paintPatternRow({.type = m_type,
                     .phase = m_phase,
                     .v = wholePart(m_top + static_cast<std::uint64_t>(y) * m_pitch),
                     .columns = &m_columns[x],
                     .columnBytes = &m_columnBytes[x],
                     .zoom = m_zoom,
                     .first = m_first,
                     .last = m_last,
                     .mask = mask},
                    pixels);
}

} // namespace metablobs
