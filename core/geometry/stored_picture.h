#pragma once

#include "core/base/rgb.h"
#include "core/geometry/height_grid.h"

#include <string_view>
#include <vector>

/// A preset holds a picture as a PNG in a data URL; empty text is one black pixel. Each function here throws
/// Error for a picture that is damaged or too large.
namespace metablobs {

constexpr int largestStoredPicture = 2048; ///< pixels a side
constexpr std::string_view pictureUrlPrefix = "data:image/png;base64,";

/// Colours, row by row.
struct ColorGrid {
    int width = 1;
    int height = 1;
    std::vector<Rgb> values{Rgb{}};
};

/// The picture's brightness.
HeightGrid decodeHeights(std::string_view url);

/// The picture's colours, over black where it is transparent.
ColorGrid decodeColors(std::string_view url);

/// Quick for a picture that has passed lately.
void checkStoredPicture(std::string_view url);

} // namespace metablobs
