#pragma once

#include "core/base/polygons.h"

#include <QImage>

#include <optional>
#include <string>

namespace metablobs {

/// Tells a logo from what it stands on.
struct Ground {
    /// A colour that counts as clear: that of the border of an opaque picture, or a white that lies within
    /// other colours.
    std::optional<QRgb> paper;

    static Ground of(const QImage& picture);

    /// How much of each pixel is logo, from 0 to 1, row by row.
    std::vector<float> cover(const QImage& picture) const;
};

/// The outlines at half cover, in pixels. Throws Error when there are none, or they are past the limit of a
/// stencil. `notices` learn of what was left out.
Polygons traceSilhouette(const QImage& picture, const Ground& ground, std::vector<std::string>& notices);

/// Whether a picture is more likely a logo than a palette: it has a clear or plain ground and is no strip of
/// swatches.
bool looksLikeSilhouette(const QImage& picture);

} // namespace metablobs
