#pragma once

#include "core/base/clock.h"
#include "core/color/ramp.h"

#include <string>
#include <vector>

namespace metablobs {

enum class GeneratorType { None, Grey, Wave };

/// A formula for all 256 entries, in the VGA's six bits.
struct Generator {
    GeneratorType type = GeneratorType::None;

    // Waves only. Each rate is the number of humps that its channel makes across the palette.
    double red = 6.0;
    double green = 2.0;
    double blue = 6.0;
    double pi = 3.141592653589793;

    bool operator==(const Generator&) const = default;
};

/// Colours for neighbouring entries, from `index` on.
struct ColorRun {
    int index = 0;
    std::vector<Rgb> colors;

    bool operator==(const ColorRun&) const = default;
};

/// One way to colour the entries. Its members are layers over black, lowest first. A layer hides those
/// below it only where it has entries, and never changes them. Without a generator, colours or ramps,
/// a scheme has the standard ramp.
struct Scheme {
    std::string name;
    Generator generator;
    std::vector<Rgb> colors; ///< from index 0
    std::vector<Ramp> ramps;
    std::vector<ColorRun> entries;
    bool loaded = false; ///< from a palette file, in the place of the scene's own colours

    bool operator==(const Scheme&) const = default;
};

enum class CycleDirection { Up, Down, ThereAndBack };

/// Entries whose colours move along by one at a time, and wrap round.
struct Cycle {
    int from = 1;
    int to = paletteSize - 1;
    double speed = 30.0;
    CycleDirection direction = CycleDirection::Up;

    bool operator==(const Cycle&) const = default;
};

/// Turns the hue of every entry away from its own: by a fixed amount, and there and back again.
struct HueTravel {
    double speed = 0.0;
    double span = 360.0;
    double shift = 0.0; ///< degrees, on top of the travel

    bool operator==(const HueTravel&) const = default;
};

enum class Depth { EightBit, SixBit };

/// How the 256 colours are made: the shown scheme, then the locks over it, cut to the depth.
struct Palette {
    Scheme own; ///< its keys are saved directly in the palette
    std::vector<Scheme> schemes;
    int scheme = 0;              ///< the one shown: 0 is `own`, 1 the first of `schemes`
    std::vector<ColorRun> locks; ///< no scheme, edit, cycle or hue travel changes these entries
    Depth depth = Depth::EightBit;
    std::vector<Cycle> cycles;
    HueTravel hue;

    bool operator==(const Palette&) const = default;
};

void describe(ParamVisitor& visitor, Generator& generator);
void describe(ParamVisitor& visitor, ColorRun& run);
void describe(ParamVisitor& visitor, Scheme& scheme);
void describe(ParamVisitor& visitor, Cycle& cycle);
void describe(ParamVisitor& visitor, HueTravel& hue);
void describe(ParamVisitor& visitor, Palette& palette);

/// Throws Error, with a key path below `palette`, where settings contradict each other.
void checkRules(const Palette& palette);

const Scheme& shownScheme(const Palette& palette);
Scheme& shownScheme(Palette& palette);

bool canStepScheme(const Palette& palette);

/// Shows the next scheme; after the last, the first again.
void stepScheme(Palette& palette);

/// Whether the scheme says nothing below its single entries, and so has the standard ramp.
bool usesStandardRamp(const Scheme& scheme);
const Ramp& standardRamp();

/// The colours before any cycling or hue travel. None of the functions from here on allocates.
ColorTable restColors(const Palette& palette);

/// When it is not, every frame has the same colours.
bool isAnimated(const Palette& palette);

/// The colours of one frame, for a caller that keeps `restColors(palette)`.
ColorTable animateColors(const Palette& palette, ColorTable rest, const Clock& clock, double fps);

/// The colours of one frame.
ColorTable colorsAt(const Palette& palette, const Clock& clock, double fps);

} // namespace metablobs
