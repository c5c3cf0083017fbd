#pragma once

#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// Copies of some blobs, evenly spaced round a circle or along a line.
struct Repeat {
    enum class Layout { Circle, Line };

    Layout layout = Layout::Circle;
    int count = 6; ///< with the original
    Vec2 center;
    double sweep = 360.0; ///< degrees, clockwise on screen
    bool turn = true;
    Vec2 step;

    bool operator==(const Repeat&) const = default;
};

void describe(ParamVisitor& visitor, Repeat& repeat);

/// A circle about the middle of the canvas, and a line toward it, both with room for the copies.
Repeat repeatSuiting(const Scene& scene, std::span<const BlobId> ids);

/// Adds the copies, riders included, and returns their ids. Throws Error when they would pass the limits.
std::vector<BlobId> repeatBlobs(Scene& scene, std::span<const BlobId> ids, const Repeat& repeat);

} // namespace metablobs
