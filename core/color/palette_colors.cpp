// From a Palette to the colours of a frame.

#include "core/color/color_space.h"
#include "core/color/layers.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

/// The QuickBASIC scenes add up an angle in a 32-bit float, 170/240 of a degree an entry for each hump,
/// and cut it to whole degrees. The float's rounding shows in their palettes, so it is kept.
void paintWave(double rate, double pi, std::uint8_t Rgb::*channel, ColorTable& table)
{
    const auto step = static_cast<float>(17.0 * rate / 24.0);
    float degrees = 0.0F;
    for (Rgb& color : table) {
        const double wave = std::sin(std::floor(static_cast<double>(degrees)) * pi / 180.0);
        color.*channel = widenSixBit(static_cast<int>(std::lrint(63.0 * std::abs(wave))));
        degrees += step;
    }
}

void paintGenerator(const Generator& generator, ColorTable& table)
{
    if (generator.type == GeneratorType::Grey) {
        for (int index = 0; index < paletteSize; ++index) {
            const std::uint8_t grey = widenSixBit(index / 4);
            table[index] = {grey, grey, grey};
        }
    } else if (generator.type == GeneratorType::Wave) {
        paintWave(generator.red, generator.pi, &Rgb::r, table);
        paintWave(generator.green, generator.pi, &Rgb::g, table);
        paintWave(generator.blue, generator.pi, &Rgb::b, table);
    }
}

void paintRuns(std::span<const ColorRun> runs, ColorTable& table)
{
    for (const ColorRun& run : runs)
        std::ranges::copy(run.colors, table.begin() + run.index);
}

const ColorTable& standardColors()
{
    static const ColorTable colors = [] {
        ColorTable table;
        paint(standardRamp(), table);
        return table;
    }();
    return colors;
}

void cutToDepth(Depth depth, ColorTable& table)
{
    if (depth == Depth::SixBit)
        std::ranges::transform(table, table.begin(), cutToSixBits);
}

bool moves(const Cycle& cycle)
{
    return cycle.speed > 0.0 && cycle.to > cycle.from;
}

bool moves(const HueTravel& hue)
{
    return hue.speed > 0.0 && hue.span != 0.0;
}

/// How far something has gone, at `perFrame`, round a course of length `lap`.
double progress(const Clock& clock, double perFrame, double lap)
{
    // Rounding error must not leave a step that is due on this very frame for the next.
    constexpr double nudge = 1e-7;
    const double gone = framesElapsed(clock, lap / perFrame) * perFrame + nudge;
    return std::max(0.0, std::fmod(gone, lap));
}

double travelledTurn(const HueTravel& hue, const Clock& clock, double fps)
{
    if (!moves(hue))
        return 0.0;
    const double lap = 2.0 * std::abs(hue.span);
    const double gone = progress(clock, hue.speed / fps, lap);
    return std::copysign(std::min(gone, lap - gone), hue.span);
}

void turnHues(double turn, const EntrySet& locked, ColorTable& table)
{
    for (int index = 0; index < paletteSize; ++index) {
        if (locked[index])
            continue;
        Hsv color = toHsv(table[index]);
        color.hue += turn;
        table[index] = toRgb(color);
    }
}

void turnCycle(const Cycle& cycle, const EntrySet& locked, const Clock& clock, double fps, ColorTable& table)
{
    std::array<int, paletteSize> members{};
    int count = 0;
    for (int index = cycle.from; index <= cycle.to; ++index) {
        if (!locked[index])
            members[count++] = index;
    }
    if (count < 2)
        return;
    const int lap = cycle.direction == CycleDirection::ThereAndBack ? 2 * (count - 1) : count;
    int shift = static_cast<int>(progress(clock, cycle.speed / fps, lap));
    if (cycle.direction == CycleDirection::ThereAndBack)
        shift = std::min(shift, lap - shift);
    else if (cycle.direction == CycleDirection::Down)
        shift = count - shift;
    const ColorTable before = table;
    for (int place = 0; place < count; ++place)
        table[members[(place + shift) % count]] = before[members[place]];
}

} // namespace

ColorTable restColors(const Palette& palette)
{
    const Scheme& scheme = shownScheme(palette);
    ColorTable table = usesStandardRamp(scheme) ? standardColors() : ColorTable{};
    paintGenerator(scheme.generator, table);
    std::ranges::copy(scheme.colors, table.begin());
    for (const Ramp& ramp : scheme.ramps)
        paint(ramp, table);
    paintRuns(scheme.entries, table);
    paintRuns(palette.locks, table);
    cutToDepth(palette.depth, table);
    return table;
}

bool isAnimated(const Palette& palette)
{
    return moves(palette.hue) || std::ranges::any_of(palette.cycles, [](const Cycle& c) { return moves(c); });
}

ColorTable animateColors(const Palette& palette, ColorTable rest, const Clock& clock, double fps)
{
    const EntrySet locked = entriesOf(palette.locks);
    if (moves(palette.hue) || palette.hue.shift != 0.0) {
        turnHues(palette.hue.shift + travelledTurn(palette.hue, clock, fps), locked, rest);
        cutToDepth(palette.depth, rest);
    }
    for (const Cycle& cycle : palette.cycles) {
        if (moves(cycle))
            turnCycle(cycle, locked, clock, fps, rest);
    }
    return rest;
}

ColorTable colorsAt(const Palette& palette, const Clock& clock, double fps)
{
    return animateColors(palette, restColors(palette), clock, fps);
}

} // namespace metablobs
