#include "core/color/ramp.h"

#include "core/base/error.h"
#include "core/color/color_space.h"
#include "core/param/param.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

int stopCount(const Ramp& ramp)
{
    return static_cast<int>(ramp.stops.empty() ? ramp.colors.size() : ramp.stops.size());
}

/// Evenly spaced colours sit on whole entries, so that each is in the palette exactly.
Stop stopAt(const Ramp& ramp, int place)
{
    if (!ramp.stops.empty())
        return ramp.stops[place];
    const int count = stopCount(ramp);
    const int span = ramp.to - ramp.from;
    const int gaps = std::max(count - 1, 1);
    const int offset = ramp.blend == Blend::None ? std::min(span, (place * (span + 1) + count - 1) / count)
                                                 : (2 * place * span + gaps) / (2 * gaps);
    return {ramp.from + offset, ramp.colors[place]};
}

/// Where along the ramp an entry takes its colour from: its own place, or one for its whole step.
double samplePlace(const Ramp& ramp, int index)
{
    const int count = ramp.to - ramp.from + 1;
    if (ramp.steps < 2 || ramp.steps >= count || ramp.blend == Blend::None)
        return index;
    const int step = (index - ramp.from) * ramp.steps / count;
    return ramp.from + std::round(step * (count - 1.0) / (ramp.steps - 1));
}

/// The stretch between two stops, with its ends already in the space that it blends in.
class Stretch {
public:
    Stretch(Stop first, Stop last, Blend blend) : m_first(first), m_last(last), m_blend(blend)
    {
        m_start = coordinates(first.color);
        m_end = coordinates(last.color);
        if (blend == Blend::Hue)
            takeShorterWay();
    }

    Rgb at(double place) const
    {
        if (place >= m_last.index)
            return m_last.color;
        if (place <= m_first.index || m_blend == Blend::None)
            return m_first.color;
        const double share = (place - m_first.index) / (m_last.index - m_first.index);
        const auto mixed = [&](int axis) { return m_start[axis] + (m_end[axis] - m_start[axis]) * share; };
        if (m_blend == Blend::Oklab)
            return toRgb(Oklab{mixed(0), mixed(1), mixed(2)});
        if (m_blend == Blend::Hue)
            return toRgb(Hsv{mixed(0), mixed(1), mixed(2)});
        return {toChannel(mixed(0)), toChannel(mixed(1)), toChannel(mixed(2))};
    }

private:
    using Coordinates = std::array<double, 3>;

    Coordinates coordinates(Rgb color) const
    {
        if (m_blend == Blend::Oklab) {
            const Oklab lab = toOklab(color);
            return {lab.lightness, lab.a, lab.b};
        }
        if (m_blend == Blend::Hue) {
            const Hsv hsv = toHsv(color);
            return {hsv.hue, hsv.saturation, hsv.value};
        }
        return {color.r / 255.0, color.g / 255.0, color.b / 255.0};
    }

    /// A grey has no hue and black no saturation, so they borrow those of the other end.
    void takeShorterWay()
    {
        const auto borrow = [](Coordinates& end, const Coordinates& other) {
            if (end[1] == 0.0)
                end[0] = other[0];
            if (end[2] == 0.0)
                end[1] = other[1];
        };
        borrow(m_start, m_end);
        borrow(m_end, m_start);
        m_end[0] = m_start[0] + std::remainder(m_end[0] - m_start[0], 360.0);
    }

    Stop m_first;
    Stop m_last;
    Blend m_blend;
    Coordinates m_start{};
    Coordinates m_end{};
};

} // namespace

void describe(ParamVisitor& visitor, Stop& stop)
{
    visitor.integer(stop.index, {.key = "index",
                                 .max = paletteSize - 1,
                                 .role = Role::PaletteIndex,
                                 .help = "The entry that has exactly this colour."});
    visitor.color(stop.color, {.key = "color", .help = "The stop's colour."});
}

void describe(ParamVisitor& visitor, Ramp& ramp)
{
    visitor.integer(
        ramp.from,
        {.key = "from", .max = paletteSize - 1, .role = Role::PaletteIndex, .help = "The first entry."});
    visitor.integer(
        ramp.to,
        {.key = "to", .max = paletteSize - 1, .role = Role::PaletteIndex, .help = "The last entry."});
    visitor.colors(ramp.colors, {.key = "colors", .help = "Colours spaced evenly, in place of stops."});
    visitor.list(ramp.stops, {.key = "stops", .help = "Colours at entries of your choice, in rising order."});
    visitor.choice(ramp.blend, {"srgb", "oklab", "hue", "none"},
                   {.key = "blend", .help = "The way from one colour to the next; none gives hard bands."});
    visitor.integer(ramp.steps, {.key = "steps",
                                 .max = paletteSize,
                                 .active = ramp.blend != Blend::None,
                                 .help = "Cuts the blend into this many flat bands; 0 leaves it smooth."});
}

void checkRules(const Ramp& ramp)
{
    if (ramp.to < ramp.from)
        throw Error("to", "must not be less than from, which is " + std::to_string(ramp.from));
    if (ramp.colors.empty() == ramp.stops.empty())
        throw Error("colors", "a ramp needs either colors or stops, and not both");
    int lowest = ramp.from;
    for (std::size_t i = 0; i < ramp.stops.size(); ++i) {
        const int index = ramp.stops[i].index;
        if (index < lowest || index > ramp.to)
            throw Error("stops." + std::to_string(i) + ".index",
                        "must be from " + std::to_string(lowest) + " to " + std::to_string(ramp.to)
                            + ": stops rise, and stay between the ramp's from and to");
        lowest = index;
    }
}

std::vector<Stop> stopsOf(const Ramp& ramp)
{
    std::vector<Stop> stops(stopCount(ramp));
    for (int place = 0; place < stopCount(ramp); ++place)
        stops[place] = stopAt(ramp, place);
    return stops;
}

void paint(const Ramp& ramp, ColorTable& table)
{
    const int last = stopCount(ramp) - 1;
    int index = ramp.from;
    for (int place = 0; place <= last; ++place) {
        const Stop next = stopAt(ramp, std::min(place + 1, last));
        const Stretch stretch(stopAt(ramp, place), next, ramp.blend);
        for (; index <= ramp.to && (place == last || samplePlace(ramp, index) < next.index); ++index)
            table[index] = stretch.at(samplePlace(ramp, index));
    }
}

} // namespace metablobs
