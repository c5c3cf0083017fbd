#include "core/geometry/falloff/curve.h"

#include "core/base/error.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <variant>

namespace metablobs {
namespace {

/// Slopes for a cubic that never overshoots its points: the weighted harmonic mean of the secants on
/// either side, and flat at a peak or a trough.
std::vector<double> monotoneSlopes(std::span<const Vec2> points)
{
    const auto secant = [&](std::size_t i) {
        return (points[i + 1].y - points[i].y) / (points[i + 1].x - points[i].x);
    };
    std::vector<double> slopes(points.size());
    if (points.size() < 2)
        return slopes;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double before = points[i].x - points[i - 1].x;
        const double after = points[i + 1].x - points[i].x;
        if (secant(i - 1) * secant(i) > 0.0)
            slopes[i] = 3.0 * (before + after)
                        / ((before + 2.0 * after) / secant(i - 1) + (2.0 * before + after) / secant(i));
    }
    // Both ends stay flat, so that a smooth curve has no peak in the middle and no crease at its reach.
    return slopes;
}

using Math = mu::MathImpl<double>;

struct FormulaFunction {
    const char* name;
    std::variant<mu::fun_type1, mu::fun_type2, mu::multfun_type> call;
};

/// Listed here, because muParser's own set differs by version, and its `rnd` would make renders differ.
constexpr auto functions = std::to_array<FormulaFunction>({
    {"abs", Math::Abs},
    {"sign", Math::Sign},
    {"floor", +[](double x) { return std::floor(x); }},
    {"rint", Math::Rint},
    {"mod", +[](double x, double y) { return x - y * std::floor(x / y); }},
    {"min", Math::Min},
    {"max", Math::Max},
    {"sum", Math::Sum},
    {"avg", Math::Avg},
    {"sqrt", Math::Sqrt},
    {"pow", Math::Pow},
    {"exp", Math::Exp},
    {"ln", Math::Log},
    {"log", Math::Log},
    {"log2", Math::Log2},
    {"log10", Math::Log10},
    {"sin", Math::Sin},
    {"cos", Math::Cos},
    {"tan", Math::Tan},
    {"asin", Math::ASin},
    {"acos", Math::ACos},
    {"atan", Math::ATan},
    {"atan2", Math::ATan2},
    {"sinh", Math::Sinh},
    {"cosh", Math::Cosh},
    {"tanh", Math::Tanh},
    {"asinh", Math::ASinh},
    {"acosh", Math::ACosh},
    {"atanh", Math::ATanh},
});

} // namespace

std::vector<std::string_view> formulaFunctions()
{
    std::vector<std::string_view> names;
    names.reserve(std::size(functions));
    for (const FormulaFunction& function : functions)
        names.emplace_back(function.name);
    return names;
}

struct Curve::Formula {
    mu::Parser parser;
    double t = 0.0;
};

Curve::Curve(const Falloff& falloff) : m_points(falloff.points), m_interpolation(falloff.interpolation)
{
    if (falloff.formula.empty()) {
        m_slopes = monotoneSlopes(m_points);
        return;
    }
    // muParser shares a locale and a table of messages between parsers while it reads a formula.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);
    try {
        m_formula = std::make_unique<Formula>();
        mu::Parser& parser = m_formula->parser;
        parser.ClearFun();
        for (const FormulaFunction& function : functions)
            std::visit([&](auto call) { parser.DefineFun(function.name, call); }, function.call);
        parser.DefineVar("t", &m_formula->t);
        parser.DefineConst("pi", M_PI);
        parser.SetExpr(falloff.formula);
        parser.Eval();
        if (parser.GetNumResults() != 1)
            throw Error("a comma stands outside a function; write decimals with a point, as in 0.5");
    } catch (const mu::ParserError& error) {
        throw Error(error.GetMsg());
    }
}

Curve::Curve(Curve&&) noexcept = default;
Curve& Curve::operator=(Curve&&) noexcept = default;
Curve::~Curve() = default;

double Curve::operator()(double t) const
{
    if (t >= 1.0)
        return 0.0;
    const double value = raw(std::max(t, 0.0));
    return std::isnan(value) ? 0.0 : std::clamp(value, -falloffValueLimit, falloffValueLimit);
}

double Curve::raw(double t) const
{
    if (m_formula) {
        m_formula->t = t;
        return m_formula->parser.Eval();
    }
    const auto next = std::ranges::upper_bound(m_points, t, {}, &Vec2::x);
    if (next == m_points.begin())
        return m_points.empty() ? 0.0 : next->y;
    const Vec2 from = *(next - 1);
    if (next == m_points.end() || m_interpolation == Interpolation::Step)
        return from.y;

    const double width = next->x - from.x;
    const double rise = next->y - from.y;
    const double u = (t - from.x) / width;
    if (m_interpolation == Interpolation::Linear)
        return from.y + rise * u;
    const auto i = next - m_points.begin();
    return from.y + rise * u * u * (3.0 - 2.0 * u)
           + width * u * (1.0 - u) * (m_slopes[i - 1] * (1.0 - u) - m_slopes[i] * u);
}

} // namespace metablobs
