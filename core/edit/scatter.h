#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// A crowd of random blobs. The two ends of each range may be given in either order.
struct Scatter {
    enum class Movement { Still, Bounce, Body };

    int count = 12;
    BlobKind kind = BlobKind::Point;
    Movement movement = Movement::Bounce; ///< of points
    double minRadius = 14.0;
    double maxRadius = 32.0;
    double minSpeed = 20.0;
    double maxSpeed = 80.0;
    int firstTint = 0;
    int lastTint = 0;
    int variation = 0;
    double weight = 255.0;
    std::string falloff = "smooth";

    bool operator==(const Scatter&) const = default;
};

void describe(ParamVisitor& visitor, Scatter& scatter);

/// Adds the blobs inside the walls, rings clear of each other where there is room, and returns their ids.
/// They follow from the scene's seed, the variation and the number of blobs that were there before.
std::vector<BlobId> scatterBlobs(Scene& scene, const Scatter& scatter);

} // namespace metablobs
