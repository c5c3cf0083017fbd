#pragma once

#include <cstdint>
#include <vector>

namespace metablobs {

/// The solver's measures, in spacings and steps. A neighbour at distance d weighs w = 1 - d / reach.
namespace drop {

constexpr float reach = 2.1F;

/// The sum of w^2 in a hexagonal lattice of one drop to the unit area.
constexpr float latticeDensity = 1.508F;

constexpr float stiffness = 0.2F; ///< the pressure, for each unit of density

/// The kernels work on this many drops of a row at a time, whatever the width of their vectors.
constexpr int group = 8;

constexpr int kindBits = 3;

} // namespace drop

/// One liquid, as a step of the solver needs it.
struct DropKind {
    float spacing = 1.0F;       ///< pixels
    float mass = 1.0F;          ///< its density times its area
    float nearStiffness = 0.0F; ///< the near pressure, for each unit of the sum of w^3
    float restDensity = 0.0F;   ///< the sum of w^2 at which there is no pressure
    float suction = 0.0F;       ///< the most negative pressure, in spacings a step
    float tension = 0.0F;       ///< how hard its surface is pulled flat
    float viscosity = 0.0F;     ///< the share of a neighbour's velocity that one pass takes, at a weight of 1
    float stickiness = 0.0F;    ///< 0 to 1
    int passes = 1;             ///< of viscosity
};

/// A value for each drop, and a group more, so that the last can be read in a whole vector.
using DropValues = std::vector<float>;

/// The drops, in pixels and seconds, in the order of the grid's cells.
struct DropArrays {
    int count = 0;
    DropValues x, y, vx, vy;
    DropValues shiftX, shiftY;       ///< what pressure adds to the next move
    std::vector<std::uint32_t> tags; ///< the kind in the low bits, and above them a number of the owner's

    // Within a step.
    DropValues nextX, nextY, nextVx, nextVy;
    DropValues lastX, lastY; ///< where each was before it moved, in the order that it then had
    std::vector<std::uint32_t> nextTags;
    std::vector<std::int32_t> cells;
    std::vector<std::int32_t> lastPlaces;
    DropValues wallDensity, wallNear; ///< what surfaces add to the sums of w^2 and w^3
    DropValues pressure, nearPressure;
    DropValues pullX, pullY; ///< out of the surface, by its tension; nearly zero within the liquid

    // Only when there are several kinds.
    DropValues kind, spacing, mass, viscosity;

    int kindOf(int index) const { return static_cast<int>(tags[index] & ((1U << drop::kindBits) - 1)); }

    void resize(int size)
    {
        count = size;
        const std::size_t room = size + drop::group;
        for (DropValues* values :
             {&x,      &y,       &vx,    &vy,        &shiftX,      &shiftY,   &nextX,    &nextY,
              &nextVx, &nextVy,  &lastX, &lastY,     &wallDensity, &wallNear, &pressure, &nearPressure,
              &kind,   &spacing, &mass,  &viscosity, &pullX,       &pullY})
            values->resize(room, 1.0F);
        tags.resize(room);
        nextTags.resize(room);
        cells.resize(room);
        lastPlaces.resize(room);
    }
};

/// Some of the drops, by index.
struct DropRun {
    int first = 0;
    int end = 0;
};

} // namespace metablobs
