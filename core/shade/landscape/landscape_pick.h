#pragma once

#include "core/clip/pose.h"
#include "core/field/view.h"

#include <optional>

/// Between the scene and the picture, when the scene is shown as a landscape.
namespace metablobs {

/// A place on the land, or in the air above it.
struct LandPoint {
    Vec2 position;      ///< in the scene
    double level = 0.0; ///< its height; the water is at the look's threshold
};

/// Where the picture shows that point.
Vec2 sceneToLandscape(const Scene& scene, const View& view, LandPoint point);

/// The scene point under `picturePoint`, on the flat plane at `level`; none at or above the horizon.
/// A drag keeps the level at which it began.
std::optional<Vec2> landscapeToScene(const Scene& scene, const View& view, Vec2 picturePoint, double level);

/// The land or water that is seen at `picturePoint`, hills included; none beside the land.
std::optional<LandPoint> pickLandscape(const Scene& scene, const Pose& pose, const View& view,
                                       Vec2 picturePoint);

} // namespace metablobs
