#pragma once

#include <QImage>

#include <optional>
#include <string>
#include <vector>

namespace metablobs {

/// The swatches that a picture shows, in reading order and with repeats.
struct Swatches {
    std::vector<QRgb> colors;
    std::vector<std::string> doubts; ///< what else was in the picture
    qsizetype area = 0;              ///< that they cover
    bool inOneLine = false;          ///< a strip, which has no short row to fill
    std::size_t emptyCells = 0;      ///< that were taken off the end of `colors`
};

/// Swatches of any size and place in an ARGB32 picture, among lines, labels, blur or a background.
/// Nothing when the picture is of something else. Empty cells count as swatches.
std::optional<Swatches> findSwatchLayout(const QImage& picture, bool lossy);

} // namespace metablobs
