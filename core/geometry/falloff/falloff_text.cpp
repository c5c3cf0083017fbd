#include "core/geometry/falloff/falloff_text.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"

#include <array>

namespace metablobs {
namespace {

constexpr std::array<std::string_view, 3> interpolationWords{"linear", "smooth", "step"};

std::optional<Falloff> pointsFromText(std::string_view text)
{
    constexpr std::string_view separators = " \t\r\n,;[]()";
    Falloff falloff;
    std::vector<double> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        const std::string_view word = text.substr(at, end - at);
        at = text.find_first_not_of(separators, end);
        if (const std::optional<std::size_t> named = findChoice(word, interpolationWords))
            falloff.interpolation = static_cast<Interpolation>(*named);
        else if (const std::optional<double> number = parseNumber(word))
            numbers.push_back(*number);
        else
            return std::nullopt;
    }
    if (numbers.size() % 2 != 0)
        throw Error("each point needs two numbers, t and its value");
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        falloff.points.push_back({numbers[i], numbers[i + 1]});
    return falloff;
}

} // namespace

std::string shapeToText(const Falloff& falloff)
{
    if (!falloff.formula.empty())
        return falloff.formula;
    std::string text(interpolationWords[static_cast<std::size_t>(falloff.interpolation)]);
    for (const Vec2 point : falloff.points)
        text += '\n' + toText(point.x) + '\t' + toText(point.y);
    return text;
}

Falloff shapeFromText(std::string_view text)
{
    constexpr std::size_t mostBytes = 20'000;
    if (text.size() > mostBytes)
        throw Error("the text is too long");
    const std::string_view trimmed = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    Falloff falloff = pointsFromText(trimmed).value_or(Falloff{.formula = std::string(trimmed)});
    checkRules(falloff);
    return falloff;
}

} // namespace metablobs
