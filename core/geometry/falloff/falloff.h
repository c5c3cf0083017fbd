#pragma once

#include "core/base/vec2.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace metablobs {

class ParamVisitor;

enum class Interpolation { Linear, Smooth, Step };

/// How a blob's share of the field fades from its middle (t = 0) to its reach (t = 1).
/// It is a formula in t or, when `formula` is empty, a curve through `points`.
struct Falloff {
    std::string name;
    std::vector<Vec2> points; ///< (t, value), by rising t
    Interpolation interpolation = Interpolation::Smooth;
    std::string formula;

    bool operator==(const Falloff&) const = default;
};

constexpr double falloffValueLimit = 16.0; ///< either side of zero

void describe(ParamVisitor& visitor, Falloff& falloff);

/// Throws Error for points out of order, and for a formula that is ill-formed or leaves the value limit.
void checkRules(const Falloff& falloff);

std::span<const Falloff> builtInFalloffs();

/// The scene's `own` curve of that name, else the built-in one, else null.
const Falloff* findFalloff(std::span<const Falloff> own, std::string_view name);

/// The names that `findFalloff` knows, in the order in which it looks.
std::vector<std::string_view> falloffNames(std::span<const Falloff> own);

} // namespace metablobs
