// GIMP's .ggr: a header, the number of segments, then a row for each.

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/color/color_space.h"
#include "core/io/palette/formats.h"
#include "core/io/palette/line_reader.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

enum class SegmentShape { Linear, Curved, Sine, SphereRising, SphereFalling, Step };
enum class SegmentModel { Channels, HueRising, HueFalling };

struct GradientSegment {
    double left;
    double middle;
    double right;
    std::array<double, 3> leftColor;
    std::array<double, 3> rightColor;
    SegmentShape shape;
    SegmentModel model;
};

/// Some old files have the decimal commas of the language that GIMP ran in.
std::optional<double> parseDecimal(std::string_view word)
{
    std::string text(word);
    std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

/// Alpha is dropped, and so are two last numbers that tie an end to GIMP's current colours.
GradientSegment readSegment(const LineReader& lines)
{
    std::array<double, 13> numbers{};
    std::string_view rest = lines.line();
    for (double& number : numbers) {
        const std::optional<double> read = parseDecimal(takeWord(rest));
        if (!read)
            lines.fail("does not hold the 13 numbers of a gradient segment");
        number = *read;
    }
    if (numbers[11] < 0.0 || numbers[11] > 5.0 || numbers[12] < 0.0 || numbers[12] > 2.0)
        lines.fail("names a blend or a colour model that GIMP does not have");
    return {.left = numbers[0],
            .middle = numbers[1],
            .right = numbers[2],
            .leftColor = {numbers[3], numbers[4], numbers[5]},
            .rightColor = {numbers[7], numbers[8], numbers[9]},
            .shape = static_cast<SegmentShape>(static_cast<int>(numbers[11])),
            .model = static_cast<SegmentModel>(static_cast<int>(numbers[12]))};
}

/// How far the colour at `x` has gone from the segment's left colour to its right one.
double blendFactor(const GradientSegment& segment, double x)
{
    constexpr double tiny = 1e-10;
    const double width = segment.right - segment.left;
    const auto share = [&](double place) {
        return width < tiny ? 0.5 : std::clamp((place - segment.left) / width, 0.0, 1.0);
    };
    const double place = share(x);
    const double middle = std::clamp(share(segment.middle), tiny, 1.0 - tiny);
    const double linear =
        place <= middle ? 0.5 * place / middle : 0.5 + 0.5 * (place - middle) / (1.0 - middle);
    switch (segment.shape) {
    case SegmentShape::Linear:
        break;
    case SegmentShape::Curved:
        return std::pow(place, std::log(0.5) / std::log(middle));
    case SegmentShape::Sine:
        return (std::sin(M_PI * (linear - 0.5)) + 1.0) / 2.0;
    case SegmentShape::SphereRising:
        return std::sqrt(1.0 - (linear - 1.0) * (linear - 1.0));
    case SegmentShape::SphereFalling:
        return 1.0 - std::sqrt(1.0 - linear * linear);
    case SegmentShape::Step:
        return place < middle ? 0.0 : 1.0;
    }
    return linear;
}

Rgb segmentColor(const GradientSegment& segment, double x)
{
    const double factor = blendFactor(segment, x);
    const auto mix = [factor](double from, double to) { return from + (to - from) * factor; };
    const auto& left = segment.leftColor;
    const auto& right = segment.rightColor;
    if (segment.model == SegmentModel::Channels)
        return {toChannel(mix(left[0], right[0])), toChannel(mix(left[1], right[1])),
                toChannel(mix(left[2], right[2]))};

    // Equal hues mean a full turn.
    const Hsv from = toHsv(left[0], left[1], left[2]);
    Hsv to = toHsv(right[0], right[1], right[2]);
    if (segment.model == SegmentModel::HueRising && to.hue <= from.hue)
        to.hue += 360.0;
    if (segment.model == SegmentModel::HueFalling && to.hue >= from.hue)
        to.hue -= 360.0;
    return toRgb(Hsv{mix(from.hue, to.hue), mix(from.saturation, to.saturation), mix(from.value, to.value)});
}

/// `lines` is at the count.
std::vector<GradientSegment> readSegments(LineReader& lines)
{
    if (lines.line().empty())
        throw Error("the file is cut short before the number of segments");
    const double count = parseNumber(lines.line()).value_or(0.0);
    if (count < 1.0 || count > mostPaletteColors || count != std::floor(count))
        lines.fail("does not hold the number of segments, from 1 to " + std::to_string(mostPaletteColors));
    std::vector<GradientSegment> segments;
    while (segments.size() < static_cast<std::size_t>(count)) {
        if (!lines.nextData())
            throw Error("the file is cut short: the header promises " + toText(count)
                        + " segments, but there are " + std::to_string(segments.size()));
        segments.push_back(readSegment(lines));
    }
    return segments;
}

} // namespace

PaletteFile readGimpGradient(std::string_view text)
{
    PaletteFile palette;
    LineReader lines(text);
    lines.nextData(); // the signature
    lines.nextData();
    if (const auto name = lines.field("Name")) {
        palette.name = *name;
        lines.nextData();
    }
    const std::vector<GradientSegment> segments = readSegments(lines);
    auto segment = segments.begin();
    for (int index = 0; index < paletteSize; ++index) {
        const double x = index / (paletteSize - 1.0);
        while (segment->right <= x && segment + 1 != segments.end())
            ++segment;
        palette.colors.push_back(segmentColor(*segment, x));
    }
    return palette;
}

} // namespace metablobs
