#pragma once

#include "core/scene/scene.h"

namespace metablobs {

/// Makes a blob that many times as large, with its reach and inset, within their limits.
void scaleBlob(Blob& blob, double factor);

/// Carries an edit from `before` to `scene` through, so that the scene looks and is timed as it was:
/// - with another canvas size, everything is moved and scaled to fill it;
/// - with another frame rate, takes, cuts, keys, lives and ranges keep their seconds;
/// - a ring with another radius takes its reach, its inset and its riders along, unless that radius is keyed.
void keepLookAndTiming(const Scene& before, Scene& scene);

} // namespace metablobs
