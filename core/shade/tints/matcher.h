#pragma once

#include "core/color/color_space.h"
#include "core/shade/dither.h"

#include <span>
#include <vector>

namespace metablobs {

/// Finds the palette entries that come nearest to colours that the palette may not have.
class Matcher {
public:
    struct Entry {
        int index = 0;
        Oklab color;
    };

    /// Looks among the distinct colours that `look` may use. Where there is a choice it passes over the clear
    /// index and the background's colour, so that no part of a blob turns into a hole.
    Matcher(const Look& look, const ColorTable& colors);

    /// The same search, with the background allowed.
    Matcher withBackground() const;

    /// The same search, kept to the tint's own entries if it is a ramp.
    Matcher keptTo(Tint tint, const ColorTable& colors) const;

    /// Never empty.
    std::span<const Entry> entries() const { return m_entries; }

    /// Matches a gradient. Each entry that is chosen is pure where it fits best, and blends from there into
    /// the next, so dithering the result shows no bands.
    void match(std::span<const Rgb> gradient, std::span<Mix> mixes) const;

private:
    std::vector<Entry> m_entries;
    Entry m_background;
};

/// Whether the look blends palette entries, with `Dither::Auto` decided.
bool usesDither(const Look& look, const ColorTable& colors);

} // namespace metablobs
