#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// Where drops start in an area: rows of sites that tile the part of it that is within the walls.
struct DropLattice {
    DropLattice(const Scene& scene, const Area& area, double spacing);

    double count() const { return 1.0 * columns * rows; }

    /// Rows are staggered, as in a liquid at rest.
    Vec2 site(int column, int row) const;

    Vec2 corner;
    Vec2 pitch;
    int columns = 0;
    int rows = 0;
};

/// How far from the pointer a hand holds liquid. It also sets how fast a hand pours.
double handRadius(const Scene& scene);

/// The drops that a liquid's fill, patches and bursts ask for.
double dropsAskedFor(const Scene& scene, std::size_t liquid);

/// Throws Error, with the key path, for too many drops, sizes too far apart, or a liquid that does not exist.
void checkLiquids(const Scene& scene);

} // namespace metablobs
