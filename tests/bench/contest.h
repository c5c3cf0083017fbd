#pragma once

#include <functional>
#include <string>
#include <vector>

namespace metablobs::bench {

/// A method, set up and ready to be timed. Its lambdas own whatever they need.
struct Trial {
    std::function<void()> run;
    std::function<double()> error; ///< of the last run's worst pixel, in levels; may be empty
};

struct Method {
    std::string name;
    std::function<Trial()> setUp; ///< called once, and only when the filter asks for the contest
    int threads = 1;              ///< one is timed by the CPU's clock, more by the wall's
};

/// Something to compare the product with. At most one of the targets is set.
struct Rival {
    Method method;
    double lead = 0.0;  ///< the product should be at least this many times as fast
    double slack = 0.0; ///< the product may take at most this many times as long
    bool isPeer = true; ///< false for a yardstick, such as a limit or the product on another job
};

/// One job, done by the product and by its rivals. Contests with the same `table` are printed together.
struct Contest {
    std::string table;
    std::string name;
    Method product;
    std::vector<Rival> rivals;
    double framesPerSecond = 0.0; ///< what the product should reach, if anything
};

/// Each NAME_bench.cpp ends with `const bool entered = enterContests({...});`, under a name of its own.
bool enterContests(const std::vector<Contest>& contests);

} // namespace metablobs::bench
