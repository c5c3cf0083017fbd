#include "core/base/number_text.h"
#include "tests/physics/feel.h"
#include "tests/physics/stage.h"
#include "tests/physics/torture.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>

namespace metablobs::test {
namespace {

struct Tally {
    std::string kind;
    int runs = 0;
    int failed = 0;
    int frames = 0;
    int faulty = 0;
    int showing = 0;

    void add(const Ordeal& ordeal, const Verdict& verdict)
    {
        ++runs;
        failed += verdict.atEnd.any() ? 1 : 0;
        frames += ordeal.frames;
        faulty += verdict.faultyFrames;
        showing += verdict.showingFrames;
    }

    void print() const
    {
        std::printf("| %s | %d | %d | %.2f %% | %d |\n", kind.c_str(), runs, failed,
                    100.0 * faulty / std::max(frames, 1), showing);
    }
};

/// Returns the number of runs that failed.
int reportTorture(int first, int runs)
{
    std::array<Tally, ordealKinds> kinds;
    Tally all{"all"};
    for (int run = first; run < first + runs; ++run) {
        const Ordeal ordeal = makeOrdeal(run);
        const Verdict verdict = endure(ordeal);
        Tally& tally = kinds[run % ordealKinds];
        tally.kind = ordeal.kind;
        tally.add(ordeal, verdict);
        all.add(ordeal, verdict);
        if (verdict.atEnd.any())
            std::printf("- Run %d (%s) failed.\n", run, tally.kind.c_str());
    }
    std::printf("\n| Torture | Runs | Failed | Frames with a fault | Frames where it shows "
                "|\n|---|---|---|---|---|\n");
    for (const Tally& tally : kinds) {
        if (tally.runs > 0)
            tally.print();
    }
    all.print();
    return all.failed;
}

int reportPassThrough()
{
    int throws = 0;
    int passed = 0;
    for (const double radius : {6.0, 20.0, 120.0}) {
        for (const int nodes : {8, 16, 32}) {
            for (const double speed : {500.0, 2000.0, 6000.0, 12'000.0}) {
                for (int phase = 0; phase < 10; ++phase, ++throws)
                    passed += passThrough(radius, nodes, speed, phase / 10.0) ? 1 : 0;
            }
        }
    }
    std::printf("- Head-on, up to 6000 px/s each: %d of %d pairs passed through\n", passed, throws);
    return passed;
}

void reportFeel()
{
    for (const double speed : {500.0, 2000.0, 6000.0})
        std::printf("- Throw at %4.0f px/s: %.3f of the pointer's speed after 0.1 s, %.3f after 0.3 s\n",
                    speed, throwRatio(speed, 0.1), throwRatio(speed, 0.3));
    for (const Vec2 setting : {Vec2{60.0, 20.0}, {30.0, 20.0}, {70.0, 20.0}, {60.0, 6.0}, {60.0, 120.0}}) {
        const Splat hit = splat(setting.x, setting.y);
        std::printf("- Wall at %2.0f fps, radius %3.0f: squash %.1f %%, %d wobbles\n", setting.x, setting.y,
                    100.0 * hit.squash, hit.wobbles);
    }
    Scene alone;
    addRing(alone, {160.0, 80.0});
    for (const Scene& scene :
         {alone, fallingRings(40, 5, 1), fallingRings(40, 5, 2), fallingRings(40, 5, 3)}) {
        const Rest rest = comeToRest(scene, 15.0);
        std::printf(
            "- %2zu dropped: settled in %.1f s, area off by %.1f %% (worst %.1f %%), creep %.2f px in 5 s\n",
            scene.blobs.size(), rest.settlingTime, 100.0 * rest.areaError, 100.0 * rest.worstAreaError,
            rest.creep);
    }
}

double millisecondsAFrame(Simulation& simulation, int frames)
{
    const std::clock_t start = std::clock();
    advance(simulation, frames);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames;
}

void reportCost()
{
    constexpr int frames = 240;
    for (const auto& [count, rows] : {std::pair{10, 5}, {50, 5}, {200, 5}, {500, 5}, {200, 10}}) {
        Simulation simulation(checked(fallingRings(count, rows)));
        const double milliseconds = millisecondsAFrame(simulation, frames);
        std::printf("- %3d rings piling from %2d rows: %5.2f ms a frame, %.0f us a ring\n", count, rows,
                    milliseconds, 1000.0 * milliseconds / count);
    }
}

void reportSettledCost()
{
    Scene scene = fallingRings(500, 5);
    scene.world.rest = true;
    Simulation simulation(checked(scene));
    advance(simulation, 1200);
    const double resting = millisecondsAFrame(simulation, 120);
    scene.world.rest = false;
    simulation.retune(checked(scene));
    const double awake = millisecondsAFrame(simulation, 120);
    std::printf("- 500 rings, settled: %.2f ms a frame with world.rest and %.2f without, %.1fx (target 5x)\n",
                resting, awake, awake / resting);
}

std::optional<int> countFrom(const char* text)
{
    const std::optional<double> number = parseNumber(text);
    return number && *number >= 0.0 && *number <= 1e6 ? std::optional(static_cast<int>(*number))
                                                      : std::nullopt;
}

} // namespace
} // namespace metablobs::test

int main(int argc, char** argv)
{
    using namespace metablobs::test;
    const std::optional<int> runs = argc > 1 ? countFrom(argv[1]) : 1000;
    const std::optional<int> first = argc > 2 ? countFrom(argv[2]) : 0;
    if (!runs || !first || argc > 3) {
        std::fputs("Usage: metablobs_torture [RUNS [FIRST_RUN]]\n", stderr);
        return 2;
    }
    std::puts("## Physics\n");
    reportFeel();
    reportCost();
    reportSettledCost();
    const int passedThrough = reportPassThrough();
    std::fflush(stdout); // the rest takes minutes
    return reportTorture(*first, *runs) == 0 && passedThrough == 0 ? 0 : 1;
}
