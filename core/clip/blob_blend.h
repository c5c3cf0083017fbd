#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace metablobs {

/// Whether the poses hold the same blobs in the same order, each ring with as many nodes.
bool haveSameCast(const Pose& one, const Pose& other);

/// The fading image of a ring that has merged or split. Its heirs have the rest of its weight.
bool isAfterimage(const BlobPose& blob);

/// The ring that each rider is on, by the rider's id.
using RiderHosts = std::unordered_map<BlobId, BlobId>;
RiderHosts hostsOfRiders(const Scene& scene);

/// All but the nodes. Sizes and weights stay between their two values even when `share` does not.
///
/// Where tints mix by colour, a number between two would be a third colour. So the blob keeps the nearer
/// tint, and `addOtherTint` mixes in the rest.
BlobPose blendScalars(const BlobPose& from, const BlobPose& to, double share, TintMixing mixing);

/// Hands part of the weight of the finished blob at `place` to a twin of the other tint, if it needs one.
void addOtherTint(const BlobPose& from, const BlobPose& to, double share, TintMixing mixing,
                  std::size_t place, Pose& pose);

/// The turn, within half a circle, that best lays each node of `from` on the same node of `to`.
double bestFitAngle(const BlobPose& from, const BlobPose& to);

/// A point on a body that turns by `angle` between two poses. A straight line would pull it inward.
Vec2 blendOffset(Vec2 from, Vec2 to, double angle, double share);

/// For rings whose nodes are strangers: new nodes for `coarse`, as many as `fine` has, that follow its
/// outline and start where the two agree best.
std::vector<Vec2> nodesMatching(const BlobPose& coarse, const BlobPose& fine);

} // namespace metablobs
