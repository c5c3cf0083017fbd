#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <optional>

namespace metablobs {

/// The place of the first liquid with that name, or `Liquid::none`.
int findLiquidNamed(const Scene& scene, std::string_view name);

/// Adds a liquid with no drops, of a size and a tint that suit the scene, and returns its place. The first
/// gives a scene that still has a new scene's look and palette ones that show liquids well.
int addLiquid(Scene& scene, const StockLiquid& stock);

/// Gives a liquid the character and the colour of a stock one. It keeps its drops and their size.
void restock(Scene& scene, int liquid, const StockLiquid& stock);

/// Its pours, emitters and keys go with it, and rings no longer melt into it.
void removeLiquid(Scene& scene, int liquid);

/// The frame by which all that has been poured has landed, and every patch has acted. What is done by hand in
/// free play is saved from there on, so that it replays in order and with no long waits.
int frameAfterHandwork(const Scene& scene);

/// A first area at frame 0 becomes the `fill`. The out point moves, if the patch would come after it.
void addPatch(Scene& scene, int liquid, const Patch& patch);

/// Adds a take that pours along `path`, after the other handwork, and moves the out point past it.
/// With `start`, it begins there instead, and the out point stays.
void addPour(Scene& scene, int liquid, std::vector<Vec2> path, std::optional<int> start = {});

/// Makes the drops of `pose` those that the liquids start with, in place of their fills and patches.
void startLiquidsAs(Scene& scene, const Pose& pose);

} // namespace metablobs
