#include "core/scene/keys/ease.h"

#include "core/base/eased.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/geometry/falloff/curve.h"
#include "core/param/reader.h"

#include <algorithm>
#include <numbers>

namespace metablobs {
namespace {

/// A cubic Bézier from 0 to 1.
double unitBezier(double first, double second, double t)
{
    const double rest = 1.0 - t;
    return 3.0 * rest * t * (rest * first + t * second) + t * t * t;
}

double bezierProgress(Vec2 first, Vec2 second, double u)
{
    constexpr int halvings = 48;
    double low = 0.0;
    double high = 1.0;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2.0;
        (unitBezier(first.x, second.x, middle) <= u ? low : high) = middle;
    }
    return unitBezier(first.y, second.y, low);
}

/// A ball that is dropped, and keeps half its speed at each of three bounces.
double bounceProgress(double u)
{
    double time = u * 2.75 + 1.0; // in falls, from the start of a first whole arc
    double halfArc = 1.0;
    for (int arc = 0; arc < 3 && time > 2.0 * halfArc; ++arc) {
        time -= 2.0 * halfArc;
        halfArc /= 2.0;
    }
    return 1.0 - time * (2.0 * halfArc - time);
}

double numberIn(const Json& json)
{
    if (!json.as<double>())
        throw Error("must hold numbers, not " + described(json));
    return *json.as<double>();
}

Ease namedEase(const std::string& name)
{
    const std::optional<std::size_t> found = findChoice(name, easeNames);
    if (!found)
        throw Error("unknown ease " + inQuotes(name) + suggestion(name, easeNames));
    return {static_cast<EaseType>(*found)};
}

} // namespace

double progressOf(const Ease& ease, double u)
{
    const double left = 1.0 - u;
    switch (ease.type) {
    case EaseType::Hold:
        return 0.0;
    case EaseType::Linear:
        return u;
    case EaseType::Smooth:
        return eased(u);
    case EaseType::In:
        return u * u;
    case EaseType::Out:
        return 1.0 - left * left;
    case EaseType::Overshoot: // by an eighth of the way
        return 1.0 - left * left * (1.0 - 3.0 * u);
    case EaseType::Bounce:
        return bounceProgress(u);
    case EaseType::Elastic: // three swings that die away
        return 1.0 - left * left * left * left * std::cos(7.0 * std::numbers::pi * u);
    case EaseType::Bezier:
        return bezierProgress(ease.points.front(), ease.points.back(), u);
    case EaseType::Curve:
        return Curve({.points = ease.points}).raw(u);
    }
    return u;
}

Json toJson(const Ease& ease)
{
    if (ease.type < EaseType::Bezier)
        return {std::string(easeNames[static_cast<std::size_t>(ease.type)])};
    Json::Array items;
    for (const Vec2 point : ease.points) {
        if (ease.type == EaseType::Bezier)
            items.insert(items.end(), {{point.x}, {point.y}});
        else
            items.push_back({Json::Array{{point.x}, {point.y}}});
    }
    return {std::move(items)};
}

Ease easeFrom(const Json& json)
{
    if (const auto* name = json.as<std::string>())
        return namedEase(*name);
    const auto* items = json.as<Json::Array>();
    const auto isPair = [](const Json& item) {
        return item.as<Json::Array>() && item.as<Json::Array>()->size() == 2;
    };
    if (items && std::ranges::all_of(*items, isPair)) {
        Ease curve{EaseType::Curve};
        for (const Json& item : *items)
            curve.points.push_back(
                {numberIn(item.as<Json::Array>()->front()), numberIn(item.as<Json::Array>()->back())});
        return curve;
    }
    if (!items || items->size() != 4)
        throw Error("must be a name such as \"linear\", four numbers or a list of pairs, not "
                    + described(json));
    const Json::Array& numbers = *items;
    return {EaseType::Bezier,
            {{numberIn(numbers[0]), numberIn(numbers[1])}, {numberIn(numbers[2]), numberIn(numbers[3])}}};
}

void checkRules(const Ease& ease)
{
    if (ease.type < EaseType::Bezier)
        return;
    if (ease.points.size() < 2 || ease.points.size() > mostEasePoints)
        throw Error("needs 2 to " + std::to_string(mostEasePoints) + " points, not "
                    + std::to_string(ease.points.size()));
    for (const Vec2 point : ease.points) {
        if (!(point.x >= 0.0 && point.x <= 1.0))
            throw Error("the time " + toText(point.x) + " is out of range; it must be from 0 to 1");
        if (!(std::abs(point.y) <= falloffValueLimit))
            throw Error("the progress " + toText(point.y) + " is out of range; it must be within "
                        + toText(falloffValueLimit) + " of 0");
    }
    if (ease.type == EaseType::Curve)
        checkRules(Falloff{.points = ease.points});
}

} // namespace metablobs
