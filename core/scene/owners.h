#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace metablobs {

/// A preset reaches an emitter or a liquid by its place, as in `emitters.2.rate`. This gives such a setting
/// as a blob's is given: by its owner's handle, and the path from there. Any other stays as it is.
SettingAddress ownedAddress(const Scene& scene, const SettingAddress& saved);

/// The reverse. Null when the scene has no such owner.
std::optional<SettingAddress> savedAddress(const Scene& scene, const SettingAddress& owned);

/// Of the blob or the emitter with that id or handle, if there is one.
std::optional<Vec2> positionOf(const Scene& scene, BlobId owner);

} // namespace metablobs
