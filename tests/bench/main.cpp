// metablobs_bench [FILTER]: times the contests whose table or name contains FILTER, and prints Markdown.

#include "core/field/threads.h"
#include "tests/bench/results.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <QFile>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QThreadPool>

#include <chrono>
#include <iostream>
#include <malloc.h>

namespace metablobs::bench {
namespace {

std::vector<Contest>& enteredContests()
{
    static std::vector<Contest> all;
    return all;
}

double heapMegabytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

double secondsFor(const Trial& trial)
{
    const auto start = std::chrono::steady_clock::now();
    trial.run();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times methods in many short rounds, shuffled together, and keeps the least time of each. Whatever else
/// the machine does then slows all of them alike, and can only add to a round.
class Race : public benchmark::BenchmarkReporter {
public:
    void enter(const Method& method)
    {
        constexpr double roundSeconds = 0.002;
        constexpr double methodSeconds = 0.4;
        limitThreads(method.threads);
        const double heapBefore = heapMegabytes();
        const Trial trial = method.setUp();
        trial.run();
        Result& result = m_results[&method];
        result.megabytes = std::max(heapMegabytes() - heapBefore, 0.0);
        const double seconds = std::min(secondsFor(trial), secondsFor(trial));
        if (trial.error)
            result.error = trial.error();

        const auto round = [trial, threads = method.threads](benchmark::State& state) {
            limitThreads(threads);
            trial.run(); // warms the caches, and is not timed
            while (state.KeepRunning())
                trial.run();
        };
        const std::string name = std::to_string(m_methods.size());
        m_methods[name] = &method;
        benchmark::RegisterBenchmark(name.c_str(), round)
            ->Iterations(1 + static_cast<int>(roundSeconds / seconds))
            ->Repetitions(std::clamp(static_cast<int>(methodSeconds / seconds), 4, 40))
            ->MeasureProcessCPUTime()
            ->Unit(benchmark::kMillisecond);
    }

    const Results& results() const { return m_results; }

    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration)
                continue;
            const Method* method = m_methods.at(run.run_name.function_name);
            double& least = m_results[method].milliseconds;
            least =
                std::min(least, method->threads == 1 ? run.GetAdjustedCPUTime() : run.GetAdjustedRealTime());
        }
    }

private:
    std::map<std::string, const Method*> m_methods;
    Results m_results;
};

void printSetting(const std::string& filter)
{
    QFile cpuInfo("/proc/cpuinfo");
    cpuInfo.open(QIODevice::ReadOnly);
    const QString model = QRegularExpression(R"(model name\s*: (.*))").match(cpuInfo.readAll()).captured(1);
    const bool hasAvx2 = (hwy::SupportedTargets() & HWY_AVX2) != 0;
    std::cout << "Measured by `scripts/bench" << (filter.empty() ? "" : " " + filter) << "` on "
              << threadCount() << " cores of " << (model.isEmpty() ? "an unknown CPU" : model.toStdString())
              << (hasAvx2 ? " (AVX2)" : "") << ", with compiler version " << __VERSION__ << " and Qt "
              << qVersion() << ".\n";
}

int runContests(const std::string& filter)
{
    std::vector<Contest>& contests = enteredContests();
    std::erase_if(contests, [&](const Contest& contest) {
        return (contest.table + ' ' + contest.name).find(filter) == std::string::npos;
    });
    if (contests.empty()) {
        std::cerr << "No table or workload has \"" << filter << "\" in its name.\n";
        return 2;
    }
    std::ranges::stable_sort(contests, {}, &Contest::table);

    Race race;
    for (const Contest& contest : contests) {
        std::cerr << "Setting up " << contest.name << '\n';
        race.enter(contest.product);
        for (const Rival& rival : contest.rivals)
            race.enter(rival.method);
    }
    std::cerr << "Timing\n";
    benchmark::RunSpecifiedBenchmarks(&race);
    printSetting(filter);
    printResults(contests, race.results());
    return 0;
}

} // namespace

bool enterContests(const std::vector<Contest>& contests)
{
    enteredContests().insert(enteredContests().end(), contests.begin(), contests.end());
    return true;
}

} // namespace metablobs::bench

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // for fonts
    const QGuiApplication application(argc, argv);
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::array<char*, 2> flags{argv[0], interleave.data()};
    int flagCount = flags.size();
    benchmark::Initialize(&flagCount, flags.data());

    // From any other thread QPainter hands its larger fills to the pool, which costs it several times the
    // work.
    int status = 0;
    QThreadPool::globalInstance()->start(
        [&] { status = metablobs::bench::runContests(argc > 1 ? argv[1] : ""); });
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
