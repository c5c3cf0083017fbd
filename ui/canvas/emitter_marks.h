#pragma once

#include "ui/canvas/stage.h"

class QPainter;

namespace metablobs {

class Selection;

/// An emitter's cone as it is drawn, in the scene.
struct Cone {
    /// It is as long as the fastest particles fly, but never so short that its handles meet.
    Cone(const Stage& stage, const Emitter& emitter, const Nozzle& nozzle);

    /// A place on the rim: -1 and 1 are its ends.
    Vec2 rim(double side) const { return apex + aimOf(direction + side * spread / 2.0) * length; }

    Vec2 aimHandle() const { return rim(0.0); }

    /// On one edge, short of the rim, so that it stays clear of the other handle in a narrow cone.
    Vec2 spreadHandle() const { return lerp(apex, rim(-1.0), 0.6); }

    Vec2 apex;
    double direction;
    double spread;
    double length;
};

/// The selected emitters with their cones and, with `all`, a mark for each of the others. `shown` has the
/// keyed values at the playhead.
void paintEmitters(QPainter& painter, const Stage& stage, const Scene& shown, const Selection& selection,
                   bool all);

} // namespace metablobs
