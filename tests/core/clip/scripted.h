#pragma once

#include "core/clip/loop.h"

namespace metablobs::test {

/// A motion as a formula.
using Script = std::function<std::vector<BlobPose>(int frame)>;

Clip clipOf(const Script& script);
BlobPose pointAt(BlobId id, Vec2 position);
BlobPose ringAt(Vec2 position, double radius, int nodes, double angle, BlobId id = 0);

/// Every frame of the passage.
std::vector<Pose> playOnce(const Script& script, const Passage& passage, const Scene& scene = {},
                           const LoopWarning& warn = {});

} // namespace metablobs::test
