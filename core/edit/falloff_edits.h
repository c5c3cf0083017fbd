#pragma once

#include "core/scene/scene.h"

/// Changes to a scene's named curves that keep its blobs working.
namespace metablobs {

/// False for an unbounded point, which has a falloff's name but is drawn without it.
bool usesFalloff(const Blob& blob);

/// The blobs whose field is drawn with that falloff.
std::vector<BlobId> usersOfFalloff(const Scene& scene, std::string_view name);

/// Gives the blobs that curve. If all of them are unbounded points, they become bounded ones of the same
/// size.
void useFalloff(Scene& scene, std::span<const BlobId> ids, const std::string& name);

bool isOwnFalloff(const Scene& scene, std::string_view name);
bool isBuiltInFalloff(std::string_view name);

/// Where a curve's name was typed in another letter case, gives it that of the curve.
void respellFalloffs(Scene& scene);

/// Stores the curve under its name, in place of the scene's own of that name or in front of a built-in one.
void storeFalloff(Scene& scene, Falloff falloff);

/// Adds the curve under its name or, if that is taken, with a number after it. Returns the name.
std::string addFalloff(Scene& scene, Falloff falloff);

/// Blobs follow the curve to its new name. Throws Error when that is empty or taken.
void renameFalloff(Scene& scene, const std::string& name, const std::string& newName);

/// Its blobs take the built-in curve of the same name, or else the default one. Returns that curve's name.
std::string deleteFalloff(Scene& scene, const std::string& name);

/// The curve as a few points, within one level in 255 of a formula unless that needs more than 48.
Falloff asPoints(const Falloff& falloff);

/// The same with that interpolation. A curve that has points keeps them.
Falloff asPoints(const Falloff& falloff, Interpolation interpolation);

} // namespace metablobs
