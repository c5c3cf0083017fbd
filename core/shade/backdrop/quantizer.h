#pragma once

#include "core/base/argb.h"
#include "core/base/plane.h"
#include "core/shade/tints/matcher.h"

#include <atomic>

namespace metablobs {

/// Draws true colour with the palette: each colour becomes the two entries whose dither comes nearest.
class Quantizer {
public:
    /// Chooses among the entries that `look` may use. What is known of an unchanged palette is kept.
    void update(const Look& look, const ColorTable& colors);

    /// Where `indices` holds `replaced`, draws the pixel of `source`.
    void replace(int replaced, Plane<const Argb> source, const DitherGrid& dither,
                 Plane<std::uint8_t> indices);

private:
    Mix mixFor(Rgb color);
    Mix search(Rgb color) const;

    struct Choices {
        ColorTable colors;
        int count = 0;
        int background = 0;
        int clearIndex = 0;

        bool operator==(const Choices&) const = default;
    };

    Choices m_choices;
    std::vector<Matcher::Entry> m_entries;

    /// For each colour of six bits a channel. A picture has few of them, so each is searched for when it is
    /// first met. Threads that meet one together find the same answer.
    std::vector<std::atomic<Mix>> m_known;
};

} // namespace metablobs
