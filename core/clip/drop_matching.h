#pragma once

#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace metablobs {

struct DropMatch {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// Pairs two sets of places about `spacing` apart, neither empty, so that the ways between them are short and
/// seldom cross. Every place is in a pair, and those of the smaller set are shared out evenly. The pairs are
/// in rising order of `from`.
std::vector<DropMatch> matchDrops(std::span<const Vec2> from, std::span<const Vec2> to, double spacing);

} // namespace metablobs
