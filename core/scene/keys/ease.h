#pragma once

#include "core/base/json_value.h"
#include "core/base/vec2.h"

#include <array>
#include <string_view>
#include <vector>

namespace metablobs {

enum class EaseType { Hold, Linear, Smooth, In, Out, Overshoot, Bounce, Elastic, Bezier, Curve };

/// The words that a preset uses for the types up to `Elastic`.
constexpr std::array<std::string_view, 8> easeNames{"hold", "linear",    "smooth", "in",
                                                    "out",  "overshoot", "bounce", "elastic"};

constexpr std::size_t mostEasePoints = 256;

/// The pace of the way from one key to the next.
struct Ease {
    EaseType type = EaseType::Smooth;

    /// For a Bézier, its two control points as in CSS. For a curve, (time, progress) by rising time, which
    /// are joined as a smooth falloff's points are.
    std::vector<Vec2> points;

    bool operator==(const Ease&) const = default;
};

/// The share of the way that is done when the share `u` of the time has passed. It may leave 0 to 1.
double progressOf(const Ease& ease, double u);

Json toJson(const Ease& ease);

/// Throws Error for anything but a name, four numbers or a list of pairs.
Ease easeFrom(const Json& json);

/// Throws Error for points out of order or out of range.
void checkRules(const Ease& ease);

} // namespace metablobs
