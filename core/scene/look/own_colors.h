#pragma once

#include "core/color/palette.h"
#include "core/scene/look/look.h"

namespace metablobs {

/// How a scene was coloured before a palette file was loaded into it: all that loading one changes. Every
/// palette is fitted from here, so none depends on those tried before it.
struct OwnColors {
    Scheme scheme;
    std::vector<Cycle> cycles;
    std::vector<Tint> tints;
    std::vector<Tint> fills; ///< the entries of each band's fill, and then of its stipple
    int background = 0;
    int clearIndex = -1;
    int colors = paletteSize;
    int outline = 0;
    int contours = 0;
    double glow = 0.0;
    bool antialias = false;

    bool operator==(const OwnColors&) const = default;
};

void describe(ParamVisitor& visitor, OwnColors& own);
void checkRules(const OwnColors& own);

} // namespace metablobs
