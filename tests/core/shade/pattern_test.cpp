#include "core/base/random.h"
#include "core/shade/bands/pattern.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

#include <cmath>
#include <hwy/targets.h>

namespace metablobs::test {
namespace {

int wrappedCell(double coordinate)
{
    return ((static_cast<int>(std::floor(coordinate)) + 8192) & 16383) - 8192;
}

/// As docs/effects.md gives them.
int patternByFormula(FillType type, int x, int y, int t)
{
    const auto wave = [](double amplitude, double halfPeriod) {
        return [=](int k) {
            return static_cast<int>(std::nearbyint(amplitude * std::sin(k * 3.14151693 / halfPeriod)));
        };
    };
    const auto a = wave(16, 128);
    const auto b = wave(32, 64);
    const auto c = wave(16, 32);
    const auto twist = [&](int k) { return a(b(c(k))) + c(b(a(k))); };
    const int e = a(y - t);
    const int m = e + x + t;
    const int g = twist(c(x - t) + e + b(x + y) + c(e) + m);
    const int p = x + c(a(x - t) + e + b(64 - t) + t);
    const int r = p + b(x - y + t) + a(y - b(x - t + p));
    return type == FillType::Xor      ? x ^ y
           : type == FillType::Plasma ? g + twist(g + m)
                                      : r + x + c(r + a(64 - t) - y + t);
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void everyInstructionSetFollowsTheFormulas()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
            Random random(5);
            for (int round = 0; round < 600; ++round) {
                // Powers of two keep the reference's doubles exact. Every other row runs over the place where
                // columns wrap.
                const double scale = std::ldexp(1.0, random.below(10) - 6);
                const double left = round % 2 == 0 ? random.below(16'000) - 8'000 : 8192 - random.below(40);
                const View view{.width = 1 + random.below(150),
                                .height = 1,
                                .scale = scale,
                                .origin = {left, random.below(16'000) - 8'000.0}};
                const Fill fill{.type =
                                    std::array{FillType::Xor, FillType::Plasma, FillType::Swirl}[round % 3],
                                .first = random.below(256),
                                .last = random.below(256)};
                const int steps = random.below(1804);
                const int phase = steps <= 701 ? -steps : steps - 1402;

                std::vector<std::uint8_t> numbers(view.width + PatternMask::padding);
                std::ranges::generate(numbers, [&] { return random.below(4) > 0; });
                std::vector<std::uint8_t> pixels(view.width, 7);
                Pattern(fill, {.frame = steps}, view).paintSpan(0, 0, pixels, {numbers.data(), 1});
                for (int x = 0; x < view.width; ++x) {
                    const Vec2 place = view.toScene({x + 0.5, 0.5});
                    const int value =
                        patternByFormula(fill.type, wrappedCell(place.x), wrappedCell(place.y), phase) & 255;
                    const int step = value * (std::abs(fill.last - fill.first) + 1) / 256;
                    QCOMPARE(pixels[x],
                             numbers[x] == 0 ? 7 : fill.first + (fill.last < fill.first ? -step : step));
                }
            }
        }
    }
};

METABLOBS_SUITE(PatternTest)

} // namespace metablobs::test

#include "pattern_test.moc"
