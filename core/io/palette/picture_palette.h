#pragma once

#include "core/io/palette/formats.h"

#include <QImage>

namespace metablobs {

/// The swatches that a picture shows or, when it shows something else, its distinct colours in reading order.
/// Clear pixels are not colours.
PaletteFile colorsOfPicture(const QImage& picture, bool lossy = false);

/// An indexed picture gives its `table`, unless it shows swatches and the table adds only their lines,
/// labels or padding.
PaletteFile tableOrSwatches(PaletteFile table, std::string_view bytes);

/// Whether the picture shows too many swatches to be a logo of coloured squares.
bool showsSwatches(const QImage& picture);

} // namespace metablobs
