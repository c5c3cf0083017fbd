#pragma once

#include "core/base/polygons.h"

#include <QString>

#include <string>

namespace metablobs {

struct Logo {
    std::string name;
    Polygons contours;                ///< at any size and place
    std::vector<std::string> notices; ///< what was left out
};

/// Whether the name ends as that of an SVG or a PNG.
bool isLogoName(const QString& path);

/// Whether the file is an SVG, or a picture that is more likely a logo than a palette.
bool isLikelyLogo(const QString& path);

/// The silhouette of an SVG or a picture. Throws Error, naming the file, when it is damaged, empty or too
/// large.
Logo loadLogo(const QString& path);

} // namespace metablobs
