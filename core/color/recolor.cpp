#include "core/color/recolor.h"

#include "core/color/color_space.h"
#include "core/color/entry_edits.h"
#include "core/color/ramp_edits.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace metablobs {
namespace {

/// Hue and chroma as one number, so that a turn and a scaling are one product.
std::complex<double> chromaOf(const Oklab& color)
{
    return {color.a, color.b};
}

class Recoloring {
public:
    Recoloring(const Shades& shades, Rgb from, Rgb to, Rgb anchor)
        : m_shades(shades), m_indices(indicesOf(shades.entries)), m_from(toOklab(from)), m_to(toOklab(to)),
          m_exact(to), m_anchor(anchor)
    {
    }

    Rgb operator()(int index, Rgb color) const
    {
        if (index == m_shades.key)
            return m_exact;
        if (color == m_anchor || color == Rgb{255, 255, 255})
            return color;

        // The shades turn with the key. What a turn cannot give, as when a grey takes on a hue, is added most
        // strongly near the key. That goes by place, so it also brings back a ramp that was dragged to black.
        constexpr double greatestGain = 1.5;
        const std::complex<double> from = chromaOf(m_from);
        const std::complex<double> to = chromaOf(m_to);
        const std::complex<double> turn =
            std::abs(from) < 0.01
                ? 0.0
                : std::polar(std::min(std::abs(to / from), greatestGain), std::arg(to / from));
        const double near = nearness(index);
        const Oklab old = toOklab(color);
        // Shadows that lean to purple suit a pink, but the same lean makes a green muddy, so a long turn
        // eases it.
        const double lean = std::arg(chromaOf(old) * std::conj(from));
        const double easing = 0.7 * std::min(1.0, std::abs(std::arg(turn)));
        std::complex<double> chroma =
            chromaOf(old) * turn * std::polar(1.0, -lean * easing) + (to - from * turn) * near;
        if (m_shades.fading)
            chroma = chromaOf(old) + (chroma - chromaOf(old)) * std::min(1.0, 2.0 * near);
        const double lightness =
            std::clamp(old.lightness + (m_to.lightness - m_from.lightness) * near, 0.0, 1.0);
        return toRgb(Oklch{lightness, std::abs(chroma), std::arg(chroma) * 180.0 / M_PI});
    }

private:
    /// 1 at the key, and falling to 0 just past either end of the shades.
    double nearness(int index) const
    {
        const auto rank = [this](int entry) {
            return static_cast<double>(std::ranges::lower_bound(m_indices, entry) - m_indices.begin());
        };
        const double key = rank(m_shades.key);
        const double count = static_cast<double>(m_indices.size());
        return index < m_shades.key ? (rank(index) + 1.0) / (key + 1.0)
                                    : (count - rank(index)) / (count - key);
    }

    Shades m_shades;
    std::vector<int> m_indices;
    Oklab m_from;
    Oklab m_to;
    Rgb m_exact;
    Rgb m_anchor;
};

} // namespace

int mostVivid(const ColorTable& colors, const EntrySet& entries)
{
    return std::ranges::max(indicesOf(entries), {}, [&](int index) {
        const Oklch color = toOklch(colors[index]);
        return color.chroma - 0.05 * std::abs(color.lightness - 0.6); // among greys, a middle one
    });
}

void recolor(Palette& palette, const Shades& shades, Rgb color, Rgb anchor)
{
    ColorTable colors = fullDepthColors(palette);
    if (colors[shades.key] == color)
        return;
    const Recoloring recolored(shades, colors[shades.key], color, anchor);
    for (const int index : indicesOf(shades.entries))
        colors[index] = recolored(index, colors[index]);

    Scheme& scheme = shownScheme(palette);
    EntrySet byStops;
    for (int place = 0; place < std::ssize(rampsOf(scheme)); ++place) {
        const EntrySet covered = entryRange(rampsOf(scheme)[place].from, rampsOf(scheme)[place].to);
        byStops &= ~covered;
        // A tint may leave its ramp's very ends to the background and an outline.
        if (shades.fading || (covered & shades.entries).count() < 2
            || (covered & ~(shades.entries | shades.entries << 1 | shades.entries >> 1)).any())
            continue;
        Ramp& ramp = editableRamp(scheme, place);
        if (ramp.covers(shades.key))
            insertStop(ramp, shades.key);
        const std::vector<Stop> stops = stopsOf(ramp);
        for (int stop = 0; stop < std::ssize(stops); ++stop)
            setStopColor(ramp, stop, recolored(stops[stop].index, stops[stop].color));
        byStops |= covered;
    }
    setEntries(palette, shades.entries & (~byStops | entriesOf(scheme.entries)), colors);
}

} // namespace metablobs
