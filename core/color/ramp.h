#pragma once

#include "core/base/rgb.h"

#include <vector>

namespace metablobs {

class ParamVisitor;

/// The way from one colour of a ramp to the next.
enum class Blend {
    Srgb,
    Oklab, ///< even to the eye
    Hue,   ///< round the colour wheel, the shorter way
    None,  ///< each colour holds until the next: hard bands
};

struct Stop {
    int index = 0;
    Rgb color;

    bool operator==(const Stop&) const = default;
};

/// Entries `from` to `to`, blended between either `colors`, spaced evenly, or `stops`.
/// Before the first stop and after the last, their colours hold.
struct Ramp {
    int from = 0;
    int to = paletteSize - 1;
    std::vector<Rgb> colors;
    std::vector<Stop> stops; ///< by rising index; two at one index make a hard edge
    Blend blend = Blend::Oklab;
    int steps = 0; ///< flat bands that the blend is cut into; below 2 it is smooth

    bool covers(int index) const { return index >= from && index <= to; }
    bool operator==(const Ramp&) const = default;
};

void describe(ParamVisitor& visitor, Stop& stop);
void describe(ParamVisitor& visitor, Ramp& ramp);
void checkRules(const Ramp& ramp);

/// The ramp's stops, whichever way it was written.
std::vector<Stop> stopsOf(const Ramp& ramp);

/// Writes the ramp's entries, and leaves the others.
void paint(const Ramp& ramp, ColorTable& table);

} // namespace metablobs
