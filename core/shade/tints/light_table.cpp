#include "core/shade/tints/light_table.h"

#include "core/base/function_ref.h"
#include "core/shade/tints/tints.h"

namespace metablobs {
namespace {

constexpr Rgb white{255, 255, 255};

double lightAt(int step)
{
    return brightestLight * step / LightTable::lightSteps;
}

/// What the sun's colour leaves of a colour, at that light level.
Rgb filtered(Rgb color, double light, const Sun& sun)
{
    const double sunShare = light > sun.ambient ? 1.0 - sun.ambient / light : 0.0;
    const Rgb filter = blended(white, sun.color, sunShare);
    const auto product = [](int a, int b) { return toChannel(a * b / (255.0 * 255.0)); };
    return {product(color.r, filter.r), product(color.g, filter.g), product(color.b, filter.b)};
}

void matchLight(const Matcher& matcher, FunctionRef<Rgb(double light)> colorAt, std::span<Mix> cells)
{
    std::array<Rgb, LightTable::lightSteps + 1> gradient;
    for (int step = 0; step < std::ssize(gradient); ++step)
        gradient[step] = colorAt(lightAt(step));
    matcher.match(gradient, cells);
}

Mix alongRamp(Tint ramp, double light)
{
    return Mix::at(ramp.first + (ramp.last - ramp.first) * light / brightestLight);
}

/// A ramp already holds its shadows and highlight. Only a coloured sun leads away from it.
void fillFromRamp(const Matcher& matcher, const ColorTable& colors, Tint ramp, const Sun& sun,
                  std::span<Mix> cells)
{
    if (sun.color == white) {
        for (int step = 0; step < std::ssize(cells); ++step)
            cells[step] = alongRamp(ramp, lightAt(step));
        return;
    }
    const auto colorAt = [&](double light) {
        const Mix mix = alongRamp(ramp, light);
        return filtered(blended(colors[mix.low], colors[mix.high], mix.share / 256.0), light, sun);
    };
    matchLight(matcher, colorAt, cells);
}

void fillGlow(const Matcher& matcher, Rgb background, Rgb base, double strength, std::span<Mix> cells)
{
    std::array<Rgb, LightTable::glowSteps> gradient;
    for (int step = 0; step < std::ssize(gradient); ++step) {
        const double nearness = static_cast<double>(step) / LightTable::glowSteps;
        gradient[step] = blended(background, base, strength * nearness * nearness * nearness);
    }
    matcher.match(gradient, cells);
}

} // namespace

Rgb blended(Rgb from, Rgb to, double share)
{
    const auto channel = [share](int a, int b) { return toChannel((a + (b - a) * share) / 255.0); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

Rgb litColor(Rgb base, double light, const Sun& sun)
{
    if (light <= 1.0)
        return filtered(blended({}, base, light), light, sun);
    return blended(filtered(base, 1.0, sun), sun.color, (light - 1.0) / (brightestLight - 1.0));
}

LightTable::LightTable(const Look& look, const ColorTable& colors)
{
    const std::vector<Tint> tints = tintsOf(look, colors);
    const Matcher matcher(look, colors);
    // The sun's settings are out of sight in band shading, so they must not colour it.
    const Sun sun = look.shading == Shading::Lit ? look.sun : Sun{};

    m_cells.resize(tints.size() * rowSize);
    for (int row = 0; row < rows(); ++row) {
        const Rgb base = colors[m_swatches.emplace_back(swatchOf(tints[row]))];
        fillGlow(matcher.keptTo(tints[row], colors).withBackground(), colors[look.background], base,
                 look.glow, glowCells(row));
        if (tints[row].first == tints[row].last)
            matchLight(
                matcher, [&](double light) { return litColor(base, light, sun); }, lightCells(row));
        else
            fillFromRamp(matcher, colors, tints[row], sun, lightCells(row));
    }
}

LightTable::LightTable(const Look& look, const ColorTable& colors, std::span<const Rgb> bases)
    : m_cells(bases.size() * rowSize, Mix::solid(look.background))
{
    const Matcher matcher(look, colors);
    for (int row = 0; row < rows(); ++row)
        matchLight(
            matcher, [&](double light) { return litColor(bases[row], light, look.sun); }, lightCells(row));
}

Mix LightTable::glow(int row, double nearness) const
{
    return m_cells[row * rowSize + static_cast<int>(std::clamp(nearness * glowSteps, 0.0, glowSteps - 1.0))];
}

std::span<Mix> LightTable::glowCells(int row)
{
    return std::span(m_cells).subspan(row * rowSize, glowSteps);
}

std::span<Mix> LightTable::lightCells(int row)
{
    return std::span(m_cells).subspan(row * rowSize + glowSteps, lightSteps + 1);
}

} // namespace metablobs
