#include "core/shade/pattern.h"

#include <array>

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
    : m_type(fill.type), m_phase(plasmaPhase(clock, fill.speed)), m_first(fill.first),
      m_direction(fill.last < fill.first ? -1 : 1), m_count(std::abs(fill.last - fill.first) + 1),
      m_origin(view.toScene({0.5, 0.5}) / fill.scale), m_pitch(1.0 / (view.scale * fill.scale))
{
}

template <typename Value>
void Pattern::paintWith(const Value& valueAt, std::uint8_t* row, int from, int to, int step) const
{
    // Copies, since a write to `row` could alias the members.
    const int first = m_first;
    const int direction = m_direction;
    const int count = m_count;
    const std::int64_t pitch = toFixed(std::min(m_pitch, 1e5));
    std::int64_t place = toFixed(m_origin.x) + from * pitch;
    for (int x = from; x < to; x += step, place += step * pitch) {
        const int value = valueAt(static_cast<int>(place >> 32)) & 255;
        row[x] = static_cast<std::uint8_t>(first + direction * (value * count >> 8));
    }
}

void Pattern::paint(std::uint8_t* row, int y, int from, int to, int step) const
{
    const auto v = static_cast<int>(toFixed(m_origin.y + y * m_pitch) >> 32);
    if (m_type == FillType::Xor) {
        paintWith([v](int u) { return u ^ v; }, row, from, to, step);
        return;
    }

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
    if (m_type == FillType::Plasma)
        paintWith(plasma, row, from, to, step);
    else
        paintWith(swirl, row, from, to, step);
}

} // namespace metablobs
