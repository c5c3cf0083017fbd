#pragma once

#include "tests/bench/contest.h"

#include <limits>
#include <map>
#include <optional>

namespace metablobs::bench {

struct Result {
    double milliseconds = std::numeric_limits<double>::infinity(); ///< the least of all rounds
    std::optional<double> error;
    double megabytes = 0.0; ///< of heap, held after a run
};

using Results = std::map<const Method*, Result>;

/// Prints the tables as Markdown, then the targets that were missed and the rows where a rival wins.
void printResults(const std::vector<Contest>& contests, const Results& results);

} // namespace metablobs::bench
