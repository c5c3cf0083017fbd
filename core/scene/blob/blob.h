#pragma once

#include "core/geometry/shape.h"
#include "core/scene/blob/emission.h"
#include "core/scene/blob/life.h"
#include "core/scene/blob/material.h"
#include "core/scene/blob/motion.h"
#include "core/scene/blob/stencil.h"

namespace metablobs {

/// A ring, a point or a stencil, as it is at frame 0.
struct Blob {
    static constexpr BlobId unnumbered = -1; ///< in a preset being read: takes its place in the list

    BlobId id = unnumbered;
    BlobKind kind = BlobKind::Ring;
    std::string name;
    Vec2 position{160.0, 100.0};
    Vec2 velocity;
    double radius = 20.0;
    Emission emission;
    Life life;
    double density = 0.6; ///< of a ring or a body, against liquid

    // Rings only.
    int nodes = 16;
    Material material;
    Shape shape;
    bool pinned = false; ///< its centre is tied to `position`

    // Points only.
    Motion motion;

    Stencil stencil;

    bool operator==(const Blob&) const = default;
};

inline bool isRider(const Blob& blob)
{
    return blob.kind == BlobKind::Point && blob.motion.type == MotionType::Ride;
}

constexpr double smallestPointRadius = 0.5;

void describe(ParamVisitor& visitor, Blob& blob);

} // namespace metablobs
