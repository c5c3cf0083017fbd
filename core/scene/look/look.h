#pragma once

#include "core/scene/look/backdrop.h"
#include "core/scene/look/band.h"
#include "core/scene/look/landscape.h"
#include "core/scene/look/light.h"

#include <vector>

namespace metablobs {

class ParamVisitor;

enum class Shading { Field, Bands, Lit, Landscape };

/// One colour that blobs can have: a ramp of the palette from shadow to highlight, with the colour itself
/// two thirds along. When `first` is `last`, that entry is shaded with whichever entries come nearest.
struct Tint {
    int first = 192;
    int last = 192;

    bool operator==(const Tint&) const = default;
};

/// What is drawn where blobs of different tints meet.
enum class TintMixing {
    Numbers, ///< the tint whose number is the mean of theirs, so a seam runs through all the tints between
    Colors,  ///< a blend of their own colours
};

enum class Dither {
    Auto, ///< on, unless the palette has so few colours that it would show
    Off,
    On,
};

/// A line along the threshold.
struct Outline {
    int width = 0; ///< canvas pixels
    int index = 255;
    bool inside = false;

    bool operator==(const Outline&) const = default;
};

/// Lines of equal level, one of them at the threshold.
struct ContourLines {
    bool show = false;
    double spacing = 32.0; ///< levels
    double width = 1.0;    ///< canvas pixels
    int index = 255;

    bool operator==(const ContourLines&) const = default;
};

/// How the field becomes a picture.
struct Look {
    Shading shading = Shading::Field;
    double threshold = 128.0; ///< the level of a blob's edge
    bool smooth = false;      ///< true colour, wherever the output can hold it
    int background = 0;
    int clearIndex = -1;
    double glow = 0.3;
    Dither dither = Dither::Auto;
    int colors = paletteSize; ///< a search for the nearest colour looks at this many entries, from 0
    std::vector<Tint> tints;  ///< when there are none, the palette's most vivid colours stand in
    TintMixing mixing = TintMixing::Numbers;
    std::vector<Band> bands; ///< painted in order, over flat blobs in their tints
    Backdrop backdrop;
    Outline outline;
    ContourLines contours;
    Sun sun;
    Surface surface;
    Landscape landscape;
    Camera camera;

    bool operator==(const Look&) const = default;
};

/// A palette with no more colours than this is taken for pixel art, which wants clean, flat areas.
constexpr std::size_t fewColors = 32;

bool showsSky(const Look& look);

/// Whether the look has a backdrop that no sky hides.
bool showsBackdrop(const Look& look);

/// The palette entry that is drawn where there is nothing, and that a backdrop replaces.
int groundEntry(const Look& look);

/// The palette entry that stands for a tint: its colour in full light.
int swatchOf(Tint tint);

void describe(ParamVisitor& visitor, Tint& tint);
void describe(ParamVisitor& visitor, Outline& outline);
void describe(ParamVisitor& visitor, ContourLines& contours);
void describe(ParamVisitor& visitor, Look& look);

} // namespace metablobs
