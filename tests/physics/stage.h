#pragma once

#include "physics/simulation.h"

/// Small scenes, for the tests and the torture program.
namespace metablobs::test {

/// An empty canvas with no gravity and no drag.
Scene weightless(int width = 320, int height = 200);

/// The reference lasts until the next blob is added.
Blob& addRing(Scene& scene, Vec2 position, double radius = 20.0, Vec2 velocity = {});
Blob& addPoint(Scene& scene, MotionType motion, Vec2 position, Vec2 velocity = {});

/// Water in a rectangle.
Liquid& addWater(Scene& scene, Vec2 from, Vec2 to, double spacing = 4.0);

/// The mean place of a liquid's drops.
Vec2 middleOf(const LiquidPose& liquid);

/// Adds `frames` points to the take's path, in a straight line to `to`.
void dragTo(Take& take, Vec2 to, int frames);

/// Validates the scene first, as the program does.
std::shared_ptr<const Scene> checked(const Scene& scene);

const Pose& advance(Simulation& simulation, int frames);
Pose poseAt(const Scene& scene, int frame);

/// The blobs that are rings, and not scenery.
std::vector<BlobPose> ringsOf(const Pose& pose);

/// The width and height of a ring's outline.
Vec2 spanOf(const BlobPose& ring);

/// The area inside a ring's outline, over the area of a circle with its radius.
double fullness(const BlobPose& ring);

} // namespace metablobs::test
