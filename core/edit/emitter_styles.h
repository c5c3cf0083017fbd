#pragma once

#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// A ready-made way to emit, which is a start for further edits.
struct EmitterStyle {
    std::string_view name;

    /// Keeps the emitter's place, its time, its liquid and its tint, and suits the rest to the canvas.
    void (*apply)(Emitter& emitter, const Scene& scene);
};

std::span<const EmitterStyle> emitterStyles();

} // namespace metablobs
