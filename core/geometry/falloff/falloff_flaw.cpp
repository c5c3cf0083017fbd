#include "core/geometry/falloff/falloff_flaw.h"

#include <algorithm>

namespace metablobs {
namespace {

constexpr int flawSamples = 1024; ///< from t = 0 to 1
constexpr int flawMargin = 8;     ///< samples past t = 1, so that the rim is a place like any other

std::vector<double> differences(const std::vector<double>& values, std::size_t apart)
{
    std::vector<double> result(values.size() - apart);
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = values[i + apart] - values[i];
    return result;
}

/// The place of the largest value above `least` that also towers over those a little to either side.
/// A curve that is merely steep, or tightly bent, has large values side by side.
std::optional<int> findSpike(const std::vector<double>& values, double least)
{
    constexpr int aside = 3;
    constexpr double towering = 4.0;
    std::optional<int> place;
    for (int i = aside; i + aside < std::ssize(values); ++i) {
        const double size = std::abs(values[i]);
        if (size > least
            && size > towering * std::max(std::abs(values[i - aside]), std::abs(values[i + aside]))) {
            place = i;
            least = size;
        }
    }
    return place;
}

} // namespace

std::optional<FalloffFlaw> findFlaw(const Curve& curve)
{
    constexpr double level = 1.0 / 255.0;
    if (std::abs(curve(1.0 - 1e-9)) >= level / 2.0)
        return FalloffFlaw{FalloffFlaw::Kind::EndsAboveZero, 1.0};

    std::vector<double> values(flawSamples + flawMargin);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = curve(static_cast<double>(i) / flawSamples);
    const auto flawAt = [](FalloffFlaw::Kind kind, int place) {
        return FalloffFlaw{kind, std::min(1.0, (place + 1.0) / flawSamples)};
    };

    const std::vector<double> rises = differences(values, 1);
    if (const auto place = findSpike(rises, 2.0 * level))
        return flawAt(FalloffFlaw::Kind::Jump, *place);
    // Two apart, since a corner between samples shares its bend between two of them.
    constexpr double visibleBend = 0.2;
    if (const auto place = findSpike(differences(rises, 2), visibleBend / flawSamples))
        return flawAt(FalloffFlaw::Kind::Crease, *place);
    return std::nullopt;
}

} // namespace metablobs
