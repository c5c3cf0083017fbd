#include "core/field/threads.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace metablobs {
namespace {

std::atomic<int> threadLimit = 0;

void runWorkers(int workers, FunctionRef<void(int)> drain)
{
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see oneTBB's synchronisation, and would report every hand-over as a race.
    std::vector<std::jthread> threads;
    for (int worker = 0; worker < workers; ++worker)
        threads.emplace_back(drain, worker);
#else
    tbb::parallel_for(0, workers, drain, tbb::simple_partitioner());
#endif
}

} // namespace

void limitThreads(int count)
{
    threadLimit = count;
}

int threadCount()
{
    static const int cores = tbb::info::default_concurrency();
    return cores;
}

void parallelFor(int count, FunctionRef<void(int)> work)
{
    parallelWork(count, [work](int, int index) { work(index); });
}

void parallelWork(int count, FunctionRef<void(int, int)> work)
{
    const int limit = threadLimit;
    const int workers = std::min({count, threadCount(), limit > 0 ? limit : count});

    // Workers take one index at a time, since some parts of a picture cost far more than others.
    std::atomic<int> next = 0;
    const auto drain = [&](int worker) {
        for (int index = next++; index < count; index = next++)
            work(worker, index);
    };
    if (workers > 1)
        runWorkers(workers, drain);
    else
        drain(0);
}

} // namespace metablobs
