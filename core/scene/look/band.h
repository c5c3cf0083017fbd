#pragma once

#include "core/scene/blob/emission.h"

namespace metablobs {

class ParamVisitor;

enum class FillType {
    None,   ///< leaves what lies beneath
    Index,  ///< one palette entry
    Ramp,   ///< `first` at the band's lowest level to `last` at its highest
    Tint,   ///< the blob's own colour, from `dark` to `bright`
    Xor,    ///< x xor y
    Plasma, ///< the classic scene's background
    Swirl,  ///< the plasma inside that scene's balls
};

/// What a band is painted with.
struct Fill {
    FillType type = FillType::None;
    int index = 192;
    int first = 0; ///< with `last`, the entries of a ramp, or those that a pattern is spread over
    int last = 255;
    double dark = 0.5; ///< light levels, as in lit shading: 1 is the tint itself
    double bright = 1.2;
    double speed = 1.0; ///< plasma steps a frame
    double scale = 1.0; ///< canvas pixels to a pixel of the pattern

    bool operator==(const Fill&) const = default;
};

/// A range of levels, rounded and clamped as field shading shows them, and what fills it.
struct Band {
    static constexpr int anyTint = -1;

    int from = 128;
    int to = 255; ///< inclusive; a band whose ends are swapped covers the same levels, and runs backwards
    int tint = anyTint;
    Fill fill{.type = FillType::Index}; ///< its keys are saved directly in the band
    Fill stipple;                       ///< painted over `fill` where x + y is odd

    bool operator==(const Band&) const = default;
};

constexpr int mostBands = 64;
constexpr int mostTints = largestTint + 1;
constexpr double brightestLight = 1.5; ///< the light level of a full highlight

void describe(ParamVisitor& visitor, Fill& fill);
void describe(ParamVisitor& visitor, Band& band);

} // namespace metablobs
