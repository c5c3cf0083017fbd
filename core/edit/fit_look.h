#pragma once

#include "core/scene/look/look.h"

#include <span>

namespace metablobs {

/// Keeps a look sensible when its palette changes from `before` to someone else's `colors`, placed from
/// index 0. Each entry that the look names moves to the most similar new one, and it uses no other entries.
/// The clear index stays if it is among them. With few colours, glow and soft edges are turned off.
void fitLookToPalette(Look& look, const ColorTable& before, std::span<const Rgb> colors);

} // namespace metablobs
