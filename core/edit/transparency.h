#pragma once

#include "core/scene/scene.h"

namespace metablobs {

bool hasClearBackground(const Look& look);

/// Not so for a landscape under its sky.
bool canClearBackground(const Look& look);

/// Whether an indexed picture of the look has opaque pixels that fade toward a background which is clear.
bool leavesHalo(const Look& look);

/// For a look whose background has just become clear: turns glow and antialias off, unless it is smooth.
void avoidHalo(Look& look);

/// Makes the background the clear index, with no backdrop and no halo; or leaves no index clear.
void setClearBackground(Look& look, bool clear);

/// Makes the background one flat colour for a mixer to key out: with no backdrop or halo, and locked against
/// schemes and cycling.
void setKeyColor(Scene& scene, Rgb color);

} // namespace metablobs
