#pragma once

#include "core/base/random.h"
#include "core/clip/pose.h"
#include "core/scene/scene.h"

namespace metablobs::test {

/// A scene with the falloffs "drawn", which dips and rises again, "cliff", which drops by 0.65 over 4 % of
/// its length, and "wave", which leaves 0..1 on both sides.
Scene sceneWithCurves(int width, int height);

BlobPose pointAt(Vec2 position, double radius, const Emission& emission = {});

/// Sixteen nodes around a circle.
BlobPose ringAt(Vec2 position, double radius, const Emission& emission = {});

/// Bent by two lobes of 15 % and three of 10 %, and each node moved by up to `jitter` radii.
BlobPose wobbled(BlobPose ring, Random& random, double jitter = 0.08);

/// Anywhere on the canvas, or up to `beyond` pixels off it.
Vec2 anywhere(const Canvas& canvas, Random& random, double beyond = 0.0);

} // namespace metablobs::test
