#pragma once

#include "core/base/argb.h"
#include "core/scene/look/look.h"

namespace metablobs {

/// What covers a pixel, in a form that can be averaged. The share that is neither `alpha` nor `ground` is a
/// hole, where the look's clear index is drawn over a ground that is not clear.
struct Paint {
    float red = 0.0F; ///< 0 to 255, times `alpha`
    float green = 0.0F;
    float blue = 0.0F;
    float alpha = 0.0F;  ///< the share that has this colour
    float ground = 0.0F; ///< the share that shows the background or the backdrop

    /// A colour that lets the rest of the ground through.
    static Paint of(Rgb color, float alpha = 1.0F)
    {
        const auto times = [alpha](std::uint8_t channel) { return static_cast<float>(channel) * alpha; };
        return {times(color.r), times(color.g), times(color.b), alpha, 1.0F - alpha};
    }

    static Paint ofEntry(int index, const Look& look, const ColorTable& colors)
    {
        if (index == groundEntry(look))
            return {.ground = 1.0F};
        return index == look.clearIndex ? Paint{} : of(colors[index]);
    }

    void add(const Paint& other, float share)
    {
        red += other.red * share;
        green += other.green * share;
        blue += other.blue * share;
        alpha += other.alpha * share;
        ground += other.ground * share;
    }
};

inline Paint between(const Paint& from, const Paint& to, float share)
{
    Paint mixed;
    mixed.add(from, 1.0F - share);
    mixed.add(to, share);
    return mixed;
}

} // namespace metablobs
