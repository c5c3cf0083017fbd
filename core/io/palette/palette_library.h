#pragma once

#include <QStringList>

namespace metablobs {

/// Names that `loadPalette` takes, in alphabetical order.
QStringList bundledPalettes();

/// Where the user keeps palettes. It may not exist yet.
QString userPaletteFolder();

/// The paths of the palette files in that folder, by name.
QStringList userPalettes();

} // namespace metablobs
