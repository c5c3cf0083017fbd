#include "core/shade/pattern.h"

// The two plasmas are those of Relsoft's QuickBASIC demo of 2003, and every number here is part of their
// definition. docs/effects.md has the formulas.

namespace metablobs {
namespace {

constexpr double plasmaPi = 3.14151693; ///< the demo's own; with the true value its frames differ
constexpr int plasmaPeriod = 2204;

/// The waves do not quite repeat, because of that pi, so they are tabled far beyond any canvas and then wrap.
class Waves {
public:
    Waves()
    {
        for (int k = -size / 2; k < size / 2; ++k) {
            m_a[k & mask] = wave(16.0, k / 128.0);
            m_b[k & mask] = wave(32.0, k / 64.0);
            m_c[k & mask] = wave(16.0, k / 32.0);
        }
        for (int k = 0; k < size; ++k)
            m_g[k] = static_cast<std::int16_t>(a(b(c(k))) + c(b(a(k))));
    }

    int a(int k) const { return m_a[k & mask]; }
    int b(int k) const { return m_b[k & mask]; }
    int c(int k) const { return m_c[k & mask]; }
    int g(int k) const { return m_g[k & mask]; }

private:
    static constexpr int size = 1 << 14;
    static constexpr int mask = size - 1;

    static std::int16_t wave(double amplitude, double halfTurns)
    {
        return static_cast<std::int16_t>(std::nearbyint(amplitude * std::sin(halfTurns * plasmaPi)));
    }

    std::array<std::int16_t, size> m_a{}, m_b{}, m_c{}, m_g{};
};

const Waves& plasmaWaves()
{
    static const Waves waves;
    return waves;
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

/// A pattern coordinate with 32 fraction bits. The patterns repeat long before the clamp matters.
std::int64_t toFixed(double coordinate)
{
    return static_cast<std::int64_t>(std::clamp(coordinate, -1e8, 1e8) * 0x1p32);
}

} // namespace

bool isPattern(const Fill& fill)
{
    return fill.type == FillType::Xor || fill.type == FillType::Plasma || fill.type == FillType::Swirl;
}

Pattern::Pattern(const Fill& fill, const Clock& clock, const View& view)
    : m_type(fill.type), m_phase(plasmaPhase(clock, fill.speed)),
      m_left(toFixed(view.toScene({0.5, 0.5}).x / fill.scale)),
      m_top(toFixed(view.toScene({0.5, 0.5}).y / fill.scale)),
      m_pitch(toFixed(std::min(1.0 / (view.scale * fill.scale), 1e5)))
{
    const int direction = fill.last < fill.first ? -1 : 1;
    const int count = std::abs(fill.last - fill.first) + 1;
    for (int value = 0; value < std::ssize(m_entries); ++value)
        m_entries[value] = static_cast<std::uint8_t>(fill.first + direction * (value * count / 256));
}

template <typename Value>
std::size_t Pattern::paintWith(const Value& valueAt, std::span<const std::uint8_t> numbers, std::size_t x,
                               std::uint8_t* row) const
{
    const std::uint8_t number = numbers[x];
    const std::int64_t step = 2 * m_pitch;
    std::int64_t place = m_left + static_cast<std::int64_t>(x) * m_pitch;
    for (; x < numbers.size() && numbers[x] == number; x += 2, place += step)
        row[x] = m_entries[valueAt(static_cast<int>(place >> 32)) & 255];
    return x;
}

std::size_t Pattern::paintRun(std::span<const std::uint8_t> numbers, std::size_t x, int y,
                              std::uint8_t* row) const
{
    const auto v = static_cast<int>((m_top + y * m_pitch) >> 32);
    if (m_type == FillType::Xor)
        return paintWith([v](int u) { return u ^ v; }, numbers, x, row);

    const Waves& w = plasmaWaves();
    const int t = m_phase;
    const int e = w.a(v - t);
    const auto plasma = [&w, v, t, e, ripple = w.c(e)](int u) {
        const int m = e + u + t;
        const int g = w.g(w.c(u - t) + e + w.b(u + v) + ripple + m);
        return g + w.g(g + m);
    };
    const auto swirl = [&w, v, t, drift = e + w.b(64 - t) + t, sway = w.a(64 - t) - v + t](int u) {
        const int p = u + w.c(w.a(u - t) + drift);
        const int r = p + w.b(u - v + t) + w.a(v - w.b(u - t + p));
        return r + u + w.c(r + sway);
    };
    return m_type == FillType::Plasma ? paintWith(plasma, numbers, x, row)
                                      : paintWith(swirl, numbers, x, row);
}

} // namespace metablobs
