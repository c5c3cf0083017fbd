#pragma once

#include "core/base/function_ref.h"

namespace metablobs {

/// Lets all rendering use at most `count` threads; 0 means one for each core. The bytes do not depend on it.
void limitThreads(int count);

/// The most threads that rendering may ever use here, whatever the limit.
int threadCount();

/// Calls `work` for 0 to `count` - 1, spread over the rendering threads, and waits for all of them.
void parallelFor(int count, FunctionRef<void(int index)> work);

/// The same, for work that needs a buffer to each thread. `worker` is below `threadCount()`, and calls
/// that run at the same time never share it.
void parallelWork(int count, FunctionRef<void(int worker, int index)> work);

} // namespace metablobs
