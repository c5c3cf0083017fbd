#include "core/shade/bands/pattern.h"

// The two plasmas are those of Relsoft's QuickBASIC demo of 2003, and every number here is part of their
// definition. docs/effects.md has the formulas.

namespace metablobs {
namespace {

constexpr double plasmaPi = 3.14151693; ///< the demo's own; with the true value its frames differ
constexpr int plasmaPeriod = 2204;

/// Pattern coordinates are fixed-point numbers that wrap by overflowing, at 8192 to either side.
constexpr int fractionBits = 50;
using Whole = std::int64_t;

std::uint64_t toFixed(double coordinate)
{
    constexpr double one = std::int64_t{1} << fractionBits;
    constexpr double period = 1 << (64 - fractionBits);
    return static_cast<std::uint64_t>(static_cast<Whole>(std::remainder(coordinate, period) * (one / 2.0)))
           * 2;
}

Whole wholePart(std::uint64_t fixed)
{
    return static_cast<Whole>(fixed) >> fractionBits;
}

/// The waves do not quite repeat, because of that pi, so the tables cover every argument that can occur.
class Waves {
public:
    Waves()
    {
        for (int k = -reach; k < reach; ++k) {
            m_a[reach + k] = wave(16.0, k / 128.0);
            m_b[reach + k] = wave(32.0, k / 64.0);
            m_c[reach + k] = wave(16.0, k / 32.0);
        }
        for (int k = -reach; k < reach; ++k)
            m_g[reach + k] = static_cast<std::int16_t>(a(b(c(k))) + c(b(a(k))));
    }

    Whole a(Whole k) const { return m_a[reach + k]; }
    Whole b(Whole k) const { return m_b[reach + k]; }
    Whole c(Whole k) const { return m_c[reach + k]; }
    Whole g(Whole k) const { return m_g[reach + k]; }

private:
    static constexpr int reach = 2 * 8192 + 1024; ///< two coordinates, the phase and a few waves

    static std::int16_t wave(double amplitude, double halfTurns)
    {
        return static_cast<std::int16_t>(std::nearbyint(amplitude * std::sin(halfTurns * plasmaPi)));
    }

    std::array<std::int16_t, 2 * std::size_t{reach}> m_a{}, m_b{}, m_c{}, m_g{};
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

} // namespace

bool isPattern(const Fill& fill)
{
    return fill.type == FillType::Xor || fill.type == FillType::Plasma || fill.type == FillType::Swirl;
}

Pattern::Pattern(const Fill& fill, const Clock& clock, const View& view)
    : m_type(fill.type), m_phase(plasmaPhase(clock, fill.speed)),
      m_left(toFixed(view.toScene({0.5, 0.5}).x / fill.scale)),
      m_top(toFixed(view.toScene({0.5, 0.5}).y / fill.scale)),
      m_pitch(toFixed(1.0 / (view.scale * fill.scale)))
{
    const int direction = fill.last < fill.first ? -1 : 1;
    const int count = std::abs(fill.last - fill.first) + 1;
    for (int value = 0; value < std::ssize(m_entries); ++value)
        m_entries[value] = static_cast<std::uint8_t>(fill.first + direction * (value * count / 256));
}

template <typename Use>
void Pattern::withRow(int y, const Use& use) const
{
    const auto useValues = [&](const auto& valueAt) {
        use([&](std::uint64_t place) { return m_entries[valueAt(wholePart(place)) & 255]; });
    };
    const Whole v = wholePart(m_top + static_cast<std::uint64_t>(y) * m_pitch);
    if (m_type == FillType::Xor)
        return useValues([v](Whole u) { return u ^ v; });

    const Waves& w = plasmaWaves();
    const Whole t = m_phase;
    const Whole e = w.a(v - t);
    const auto plasma = [&w, v, t, e, ripple = w.c(e)](Whole u) {
        const Whole m = e + u + t;
        const Whole g = w.g(w.c(u - t) + e + w.b(u + v) + ripple + m);
        return g + w.g(g + m);
    };
    const auto swirl = [&w, v, t, drift = e + w.b(64 - t) + t, sway = w.a(64 - t) - v + t](Whole u) {
        const Whole p = u + w.c(w.a(u - t) + drift);
        const Whole r = p + w.b(u - v + t) + w.a(v - w.b(u - t + p));
        return r + u + w.c(r + sway);
    };
    return m_type == FillType::Plasma ? useValues(plasma) : useValues(swirl);
}

std::size_t Pattern::paintRun(std::span<const std::uint8_t> numbers, std::size_t x, int y,
                              std::uint8_t* row) const
{
    std::size_t end = x;
    withRow(y,
            [numbers, x, row, first = m_left + x * m_pitch, step = 2 * m_pitch, &end](const auto& entryAt) {
                const std::uint8_t number = numbers[x];
                std::size_t at = x;
                for (std::uint64_t place = first; at < numbers.size() && numbers[at] == number;
                     at += 2, place += step)
                    row[at] = entryAt(place);
                end = at;
            });
    return end;
}

void Pattern::paintSpan(int x, int y, std::span<std::uint8_t> pixels) const
{
    withRow(y, [&](const auto& entryAt) {
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = entryAt(m_left + (x + i) * m_pitch);
    });
}

} // namespace metablobs
