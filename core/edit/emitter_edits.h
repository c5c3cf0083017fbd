#pragma once

#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// An emitter to add, in the middle of the canvas, whose particles suit its size and shrink away.
Emitter freshEmitter(const Scene& scene);

/// Adds `emitter` under an unused id, and returns its handle.
BlobId addEmitter(Scene& scene, Emitter emitter);

/// Turns the cone toward `reach`, an offset from the emitter, and sets the speeds so that the fastest
/// particles get about that far.
void aimEmitter(Emitter& emitter, const World& world, Vec2 reach);

/// The offset that `aimEmitter` would take to give the emitter's direction and fastest speed.
Vec2 reachOf(const Emitter& emitter, const World& world);

/// The emitter's size over life. Without a curve that is a level line.
Falloff sizeCurveOf(const Scene& scene, const Emitter& emitter);

/// Gives these emitters `curve` for their size over life. It takes the place of the curve of its name only
/// if that is the scene's own and serves nothing else, so that no other look changes.
void reshapeSizeCurve(Scene& scene, std::span<const BlobId> handles, Falloff curve);

/// Puts the emitters that ride on rings where `pose` has them. One whose ring has left the scene stays there.
void startEmittersAt(Scene& scene, const Pose& pose);

/// Removes the emitter at that place, with its tracks.
void removeEmitter(Scene& scene, std::size_t place);

} // namespace metablobs
