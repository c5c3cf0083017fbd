#pragma once

#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// Where a list of colours goes among the 256 entries.
enum class Spread {
    Automatic, ///< whatever suits the list's length and the scene's shading
    Bands,     ///< over all levels, as hard bands
    Blend,     ///< over all levels, blended
    AtIndex,   ///< one entry each from `index` on, leaving the other entries and the look alone
};

struct Placement {
    Spread spread = Spread::Automatic;
    int index = 0;
};

/// Gives the shown scheme these colours; locked entries keep theirs. Returns what the user should be
/// told, such as that colours were cut.
std::vector<std::string> applyPalette(Scene& scene, std::span<const Rgb> colors, Placement placement = {});

} // namespace metablobs
