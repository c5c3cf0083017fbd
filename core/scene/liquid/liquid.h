#pragma once

#include "core/base/vec2.h"
#include "core/scene/blob/motion.h"
#include "core/scene/liquid/fluid.h"
#include "core/scene/liquid/liquid_look.h"

#include <vector>

namespace metablobs {

/// An upright rectangle, by any two opposite corners.
struct Area {
    Vec2 from;
    Vec2 to;

    bool operator==(const Area&) const = default;
};

/// An area that is filled with a liquid, or emptied of it, at one frame.
struct Patch {
    Area area;
    bool erase = false;
    int frame = 0;

    bool operator==(const Patch&) const = default;
};

/// A liquid, and where it is at frame 0. Other things name it by its place in the scene's list.
struct Liquid {
    static constexpr int none = -1;

    std::string name;
    Fluid fluid;
    LiquidLook look;
    Area fill;
    std::vector<Vec2> drops;
    std::vector<Patch> patches;

    bool operator==(const Liquid&) const = default;
};

/// What stands for the liquid at that place in a list of blobs' ids, such as a selection.
constexpr BlobId liquidHandle(int place)
{
    return -2'000'000 + place;
}

void describe(ParamVisitor& visitor, Area& area);
void describe(ParamVisitor& visitor, Patch& patch);
void describe(ParamVisitor& visitor, Liquid& liquid);

/// Whether two liquids differ in nothing but their names and looks.
bool flowsAlike(const Liquid& a, const Liquid& b);

} // namespace metablobs
