#pragma once

#include <string_view>
#include <vector>

namespace metablobs {

/// Heights from 0 to 1, row by row.
struct HeightGrid {
    int width = 1;
    int height = 1;
    std::vector<float> values{0.0F};
};

constexpr int largestStoredPicture = 2048; ///< pixels a side
constexpr std::string_view pictureUrlPrefix = "data:image/png;base64,";

/// The brightness of the PNG in a data URL; empty text is one black pixel.
/// Throws Error for a picture that is damaged or too large.
HeightGrid decodeHeights(std::string_view url);

} // namespace metablobs
