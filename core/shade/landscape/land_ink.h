#pragma once

#include "core/base/argb.h"
#include "core/base/plane.h"
#include "core/shade/dither.h"

#include <span>

/// The landscape is painted once, in either of two inks. An ink gives a brush for each pixel, and the brush
/// makes a pixel of what lies between two entries or two rows of a table.
namespace metablobs {

/// Chooses one of the two.
struct IndexBrush {
    int threshold = Mix::halfway;

    std::uint8_t paint(Mix mix) const { return mix.pick(threshold); }

    /// `mixAt(row)` for a fractional row, of `count`.
    template <typename MixAt>
    std::uint8_t paintRow(float place, int count, const MixAt& mixAt) const
    {
        return paint(mixAt(pickRow(place, count, threshold)));
    }

    static float read(std::span<const float> values, float place) { return values[static_cast<int>(place)]; }
};

/// Blends the two.
struct SmoothBrush {
    const ColorTable& colors;

    Argb paint(Mix mix) const { return mix.blend(colors); }

    template <typename MixAt>
    Argb paintRow(float place, int count, const MixAt& mixAt) const
    {
        const int fixed = std::clamp(static_cast<int>(place * 256.0F), 0, (count - 1) * 256);
        const Argb lower = paint(mixAt(fixed / 256));
        return fixed % 256 == 0 ? lower : between(lower, paint(mixAt(fixed / 256 + 1)), fixed % 256);
    }

    static float read(std::span<const float> values, float place)
    {
        const auto below = static_cast<std::size_t>(place);
        const float above = values[std::min(below + 1, values.size() - 1)];
        return values[below] + (above - values[below]) * (place - static_cast<float>(below));
    }
};

struct IndexInk {
    using Pixel = std::uint8_t;

    const DitherGrid& dither;
    Pixel background = 0;

    IndexBrush at(int x, int y) const { return {dither.row(y)[x & (DitherGrid::period - 1)]}; }
    static IndexBrush flat() { return {}; }
    Pixel groundAt(int /*x*/, int /*y*/) const { return background; }
    void paintGround(int /*y*/, std::span<Pixel> row) const { std::ranges::fill(row, background); }
};

struct SmoothInk {
    using Pixel = Argb;

    const ColorTable& colors;
    Plane<const Argb> ground;

    SmoothBrush at(int /*x*/, int /*y*/) const { return flat(); }
    SmoothBrush flat() const { return {colors}; }
    Pixel groundAt(int x, int y) const { return ground.row(y)[x]; }
    void paintGround(int y, std::span<Pixel> row) const
    {
        std::copy_n(ground.row(y), row.size(), row.begin());
    }
};

} // namespace metablobs
