#include "core/geometry/falloff/falloff.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/geometry/falloff/curve.h"
#include "core/param/param.h"

#include <algorithm>

namespace metablobs {
namespace {

void checkFormula(const Falloff& falloff)
{
    constexpr int samples = 256;
    const Curve curve(falloff);
    for (int i = 0; i < samples; ++i) {
        const double t = static_cast<double>(i) / samples;
        const double value = curve.raw(t);
        if (std::isnan(value))
            throw Error("is not a number at t = " + toText(t, 3));
        if (std::abs(value) > falloffValueLimit)
            throw Error("gives " + (std::isinf(value) ? "infinity" : toText(value, 2))
                        + " at t = " + toText(t, 3) + "; keep it within " + toText(falloffValueLimit)
                        + " of zero, for example with min(1, ...)");
    }
}

void checkPoints(std::span<const Vec2> points)
{
    if (points.size() < 2)
        throw Error("a falloff needs a formula, or at least two points");
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::string which = "point " + std::to_string(i) + " has t = " + toText(points[i].x);
        if (points[i].x < 0.0 || points[i].x > 1.0)
            throw Error(which + "; t runs from 0 to 1");
        if (i > 0 && points[i].x <= points[i - 1].x)
            throw Error(which + "; t must rise from each point to the next");
    }
}

} // namespace

void describe(ParamVisitor& visitor, Falloff& falloff)
{
    visitor.path(falloff.points, {.key = "points",
                                  .min = -falloffValueLimit,
                                  .max = falloffValueLimit,
                                  .help = "Pairs of t, rising from 0 to 1, and the value there."});
    visitor.choice(falloff.interpolation, {"linear", "smooth", "step"},
                   {.key = "interpolation",
                    .help = "How the curve runs between points. A smooth one never overshoots them."});
    visitor.text(
        falloff.formula,
        {.key = "formula", .most = 1000, .help = "A formula in t, such as (1 - t^2)^2, in place of points."});
}

void checkRules(const Falloff& falloff)
{
    if (falloff.formula.empty())
        within("points", [&] { checkPoints(falloff.points); });
    else if (falloff.points.empty())
        within("formula", [&] { checkFormula(falloff); });
    else
        throw Error("formula", "a falloff has a formula or points, not both");
}

std::span<const Falloff> builtInFalloffs()
{
    // The three lightmaps are those of the QuickBASIC scenes, at weight 255 and radius 32, 32 and 64.
    static const std::vector<Falloff> all{
        {.name = "smooth", .formula = "1 - 3*t^2 + 2*t^3"},
        {.name = "linear", .formula = "1 - t"},
        {.name = "wyvill", .formula = "(1 - t^2)^3"},
        {.name = "gaussian", .formula = "(exp(-6*t^2) - exp(-6)) / (1 - exp(-6))"},
        {.name = "two-piece", .formula = "t < 1/3 ? 1 - 3*t^2 : 1.5*(1 - t)^2"},
        {.name = "dome", .formula = "1 - t^2"},
        {.name = "quadratic", .formula = "max(0, 1 - (32*t)^2 / 255)"},
        {.name = "inverse", .formula = "min(1, 1/t - 1)"},
        {.name = "plasma", .formula = "max(0, min(1, (64/t - 128*t) / 255))"},
    };
    return all;
}

std::vector<std::string_view> falloffNames(std::span<const Falloff> own)
{
    std::vector<std::string_view> names;
    for (const std::span<const Falloff> falloffs : {own, builtInFalloffs()}) {
        for (const Falloff& falloff : falloffs)
            names.emplace_back(falloff.name);
    }
    return names;
}

const Falloff* findFalloff(std::span<const Falloff> own, std::string_view name)
{
    for (const std::span<const Falloff> falloffs : {own, builtInFalloffs()}) {
        if (const auto found = std::ranges::find(falloffs, name, &Falloff::name); found != falloffs.end())
            return &*found;
    }
    return nullptr;
}

} // namespace metablobs
