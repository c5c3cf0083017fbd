#include "core/shade/bands/waves.h"

#include <cmath>

namespace metablobs {
namespace {

/// The demo's own pi, with which the waves do not quite repeat. With the true value its frames differ.
constexpr double plasmaPi = 3.14151693;

Wave sineWave(double amplitude, double halfPeriod)
{
    return Wave([=](int k) {
        return static_cast<int>(std::nearbyint(amplitude * std::sin(k / halfPeriod * plasmaPi)));
    });
}

Waves makeWaves()
{
    const Wave a = sineWave(16.0, 128.0);
    const Wave b = sineWave(32.0, 64.0);
    const Wave c = sineWave(16.0, 32.0);
    return {a, b, c, Wave([&](int k) { return a(b(c(k))) + c(b(a(k))); })};
}

} // namespace

const Waves& plasmaWaves()
{
    static const Waves waves = makeWaves();
    return waves;
}

} // namespace metablobs
