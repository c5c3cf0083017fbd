#pragma once

#include "core/base/clock.h"
#include "core/base/rgb.h"

namespace metablobs {

class ParamVisitor;

/// How the 256 colours are made.
struct Palette {
    bool operator==(const Palette&) const = default;
};

void describe(ParamVisitor& visitor, Palette& palette);

/// Throws Error, with a key path below `palette`, where settings contradict each other.
void checkRules(const Palette& palette);

/// The colours before any cycling.
ColorTable restColors(const Palette& palette);

/// The colours of one frame.
ColorTable colorsAt(const Palette& palette, const Clock& clock, double fps);

} // namespace metablobs
