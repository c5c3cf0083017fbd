#pragma once

#include "physics/liquid/drop_grid.h"

namespace metablobs {

/// What the passes of one step share. Each pass reads any drop and writes only those of its run, so runs can
/// be worked on at once.
struct DropStep {
    DropArrays& drops;
    DropGrid& grid;
    std::span<const DropKind> kinds;
    float seconds = 0.0F;
    Vec2 gained;       ///< velocity, from gravity
    float kept = 1.0F; ///< the share of velocity that drag leaves
    float longestMove = 0.0F;
};

/// Finds the next place, velocity and cell of each drop. The run holds whole batches of the grid.
void moveDrops(const DropStep& step, DropRun run);

/// Finds the two pressures from how crowded each drop is.
void findPressures(const DropStep& step, DropRun run);

/// Finds the shifts, and the next velocities after pressure and viscosity.
void relaxDrops(const DropStep& step, DropRun run);

/// Finds the next velocities after viscosity alone, for liquids too thick for one pass.
void blendVelocities(const DropStep& step, DropRun run);

} // namespace metablobs
