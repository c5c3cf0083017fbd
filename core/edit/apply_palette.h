#pragma once

#include "core/scene/scene.h"

#include <span>

namespace metablobs {

/// Where a list of colours goes among the 256 entries.
enum class Spread {
    Automatic, ///< whatever suits the list's length and the scene's shading
    Sorted,    ///< the same, from the darkest colour to the lightest
    Bands,     ///< over all levels, as hard bands
    Blend,     ///< over all levels, blended
    AtIndex,   ///< one entry each from `index` on, leaving the other entries and the look alone
};

struct Placement {
    Spread spread = Spread::Automatic;
    int index = 0;
};

/// Gives the shown scheme these colours; locked entries keep theirs. Unless they go to an index, the scene
/// keeps its own colours aside and starts from those, whatever was loaded before. Returns what the user
/// should be told, such as that colours were cut.
std::vector<std::string> applyPalette(Scene& scene, std::span<const Rgb> colors, Placement placement = {});

/// Whether the scene would show these colours as noisy rings: it paints levels with neighbouring entries,
/// and they are in no order of lightness.
bool wantsSorting(const Scene& scene, std::span<const Rgb> colors);

/// Takes a loaded palette off again. Changes made to the look since then stay, unless they chose entries.
void restoreOwnColors(Scene& scene);

} // namespace metablobs
