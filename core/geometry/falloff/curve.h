#pragma once

#include "core/geometry/falloff/falloff.h"

#include <memory>

namespace metablobs {

/// The names of the functions that a formula may call.
std::vector<std::string_view> formulaFunctions();

/// A falloff made ready to evaluate. One Curve serves one thread at a time.
class Curve {
public:
    /// Throws Error, with the place in the text, for a formula that cannot be read.
    explicit Curve(const Falloff& falloff);
    Curve(Curve&&) noexcept;
    Curve& operator=(Curve&&) noexcept;
    ~Curve();

    /// The falloff as the field uses it: 0 from t = 1 on, and always within the value limit.
    /// Where a formula is not a number, it counts as 0.
    double operator()(double t) const;

    /// The curve as it was written, also at t = 1. A formula may give infinity or NaN.
    double raw(double t) const;

private:
    struct Formula;

    std::unique_ptr<Formula> m_formula;
    std::vector<Vec2> m_points;
    std::vector<double> m_slopes;
    Interpolation m_interpolation;
};

} // namespace metablobs
