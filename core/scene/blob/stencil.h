#pragma once

#include "core/base/polygons.h"

#include <string>

namespace metablobs {

class ParamVisitor;

enum class TextAlign { Left, Centre, Right };

/// What a stencil's contours are made from, if they are type.
struct Lettering {
    std::string text;
    std::string font = "DejaVu Sans";
    double size = 48.0; ///< pixels to the em
    int weight = 700;   ///< as in CSS
    bool italic = false;
    double spacing = 0.0;    ///< ems added between letters
    double lineHeight = 1.1; ///< ems
    TextAlign align = TextAlign::Centre;
    double maxWidth = 0.0; ///< wider type is set smaller; 0 for no limit

    bool operator==(const Lettering&) const = default;
};

/// The blobs that a stencil gathers from, and is torn into.
struct Swarm {
    int count = 0; ///< 0 for as many as suit the width of its strokes
    double scatter = 1.0;
    double stagger = 0.5;

    bool operator==(const Swarm&) const = default;
};

struct Melt {
    bool enabled = false;
    int frame = 120;
    double time = 1.5; ///< seconds until the last of it has let go
    double thickness = 0.5;

    bool operator==(const Melt&) const = default;
};

/// A word or a logo. Its keys are saved directly in the blob.
struct Stencil {
    Lettering lettering;
    SharedPolygons contours; ///< from the blob's position, before it is turned and scaled
    double angle = 0.0;      ///< degrees, clockwise on screen
    double scale = 1.0;
    double softness = 0.0;
    bool solid = false;
    double gather = 1.0;
    Swarm swarm;
    Melt melt;

    bool operator==(const Stencil&) const = default;
};

constexpr double smallestStencilScale = 0.01;
constexpr double largestStencilScale = 100.0;
constexpr int mostSwarmBlobs = 1000;

void describe(ParamVisitor& visitor, Lettering& lettering);
void describe(ParamVisitor& visitor, Swarm& swarm);
void describe(ParamVisitor& visitor, Melt& melt);
void describe(ParamVisitor& visitor, Stencil& stencil);

} // namespace metablobs
