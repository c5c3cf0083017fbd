#pragma once

#include "core/io/palette/formats.h"

namespace metablobs {

/// Gathers the distinct colours of a picture that has no palette, in the order that they are met.
class DistinctColors {
public:
    /// Throws Error for a picture too large to look through.
    DistinctColors(std::size_t width, std::size_t height);

    /// Throws Error when there are more than a palette may have.
    void add(Rgb color);

    PaletteFile finish() &&;

private:
    std::vector<bool> m_seen;
    PaletteFile m_palette;
};

/// The distinct colours of a picture in a `format` that Qt reads.
PaletteFile readTrueColor(std::string_view bytes, const char* format);

} // namespace metablobs
