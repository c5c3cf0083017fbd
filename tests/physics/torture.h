#pragma once

#include "tests/physics/faults.h"

#include <span>
#include <string_view>

namespace metablobs::test {

/// One seeded run of abuse. Its scene is judged at frame `frames`.
struct Ordeal {
    std::string_view kind;
    Scene scene;
    int frames = 0;
};

/// Runs 0 to `ordealKinds` - 1 are one of each kind, and so on round.
/// Odd runs have resting, slow bounces and a settled start.
constexpr int ordealKinds = 23;
Ordeal makeOrdeal(int run);

struct Verdict {
    Faults atEnd;
    int faultyFrames = 0;
    int showingFrames = 0;
};

Verdict endure(const Ordeal& ordeal);

/// Whether two rings thrown head-on, closing at `speed`, end on each other's side.
bool passThrough(double radius, int nodes, double speed, double phase);

} // namespace metablobs::test
